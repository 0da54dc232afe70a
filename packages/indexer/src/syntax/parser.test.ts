import { expect, test } from "vitest";
import { qualifiedName } from "../facts/outline.js";
import { languageOf } from "./languages.js";
import { findDeclarations } from "./parser.js";

const findDefinitions = async (...given) => (await findDeclarations(...given)).definitions;

const SAMPLES = {
  "a.ts": [
    "export interface Shape { area(): number }\nexport class Box {\n  open = () => { const local = 1; };\n  close(): void {}\n}\nconst LIMIT = 3;\ntype Id = string;\nenum Side { Top }",
    "interface Shape 1-1, class Box 2-5, method Box.open 3-3, method Box.close 4-4, variable LIMIT 6-6, type Id 7-7, enum Side 8-8",
  ],
  "a.tsx": ["export const Card = () => (\n  <b>{title}</b>\n);", "function Card 1-3"],
  "a.js": [
    'const fs = require("fs");\nBox.prototype.open = function () {};\nexports.shut = () => {};\nit("opens", () => {});',
    "method Box.open 2-2, function shut 3-3, test opens 4-4",
  ],
  "a.py": [
    "LIMIT = 3\nclass Box:\n    size = 1\n    @cached\n    def open(self):\n        local = 1\nasync def shut(): pass\n",
    "variable LIMIT 1-1, class Box 2-6, variable Box.size 3-3, method Box.open 4-6, function shut 7-7",
  ],
  "exported.h": [
    "class API Box : public Base {\n  void open() {}\n};\nTEST(Box, Opens) {}",
    "class Box 1-3, method Box.open 2-2, test Box.Opens 4-4",
  ],
  "nameless.js": [
    "export default function () {}\nmodule.exports = () => {}",
    "function default 1-1, function module.exports 2-2",
  ],
  "asserting.py": [
    'def one():\n    assert f(")", [\n1])\n    assert "(" == g()  # (\n    assert x == """\ndef no(): pass\n"""\ndef two(): pass',
    "function one 1-7, function two 8-8",
  ],
  "a.go": [
    "package a\ntype Box[T any] struct{}\nfunc (b *Box[T]) Open() { var local int }\nfunc Shut() {}\nconst Limit = 3",
    "class Box 2-2, method Box.Open 3-3, function Shut 4-4, variable Limit 5-5",
  ],
  "a.rs": [
    "struct Crate;\nimpl Lid for Crate {\n  fn open(&self) {}\n}\ntrait Lid {}\nmacro_rules! shut { () => {} }",
    "class Crate 1-1, impl Crate 2-4, method Crate.open 3-3, interface Lid 5-5, macro shut 6-6",
  ],
  "A.java": [
    "class Box {\n  int size;\n  Box() {}\n  void open() {}\n}",
    "class Box 1-5, variable Box.size 2-2, method Box.Box 3-3, method Box.open 4-4",
  ],
  "a.c": [
    "#define MAX(a, b) a\ntypedef struct box { int size; } box;\nstatic char *open_box(struct box *b) { int local = 1; }",
    "macro MAX 1-1, type box 2-2, function open_box 3-3",
  ],
  "a.cpp": [
    "namespace kit {\nclass Box { void shut() {} };\n}\ntemplate <class T> void Bag<T>::open() {}",
    "module kit 1-3, class kit.Box 2-2, method Box.shut 2-2, method Bag.open 4-4",
  ],
  "A.cs": [
    "class Box {\n  int Size { get; }\n  void Open() {}\n}",
    "class Box 1-4, variable Box.Size 2-2, method Box.Open 3-3",
  ],
  "a.rb": [
    "module Kit\n  class Box\n    LIMIT = 3\n    def open; end\n    def self.make; end\n  end\nend",
    "module Kit 1-7, class Kit.Box 2-6, variable Box.LIMIT 3-3, method Box.open 4-4, method Box.make 5-5",
  ],
  "a.PHP": [
    "<?php\nclass Box {\n  public function open() {}\n}\nfunction shut() {}",
    "class Box 2-4, method Box.open 3-3, function shut 5-5",
  ],
};

const describeAll = (found) =>
  found.map((one) => `${one.kind} ${qualifiedName(one)} ${one.start}-${one.end}`).join(", ");

test.each(Object.entries(SAMPLES))("finds the definitions of %s", async (path, [text, expected]) => {
  expect(describeAll(await findDefinitions(text, languageOf(path)))).toBe(expected);
});

test("keeps what it can of a file with a syntax error", async () => {
  expect(describeAll(await findDefinitions("def sound(): pass\n)))(((\n", "python"))).toBe("function sound 1-1");
});

test("a parse past its time limit gives nothing, and does not spoil the next", async () => {
  expect(await findDefinitions("def slow(): pass\n".repeat(5000), "python", -1)).toEqual([]);
  expect(describeAll(await findDefinitions("def next(): pass", "python"))).toBe("function next 1-1");
});
