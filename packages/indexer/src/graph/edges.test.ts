import { expect, test } from "vitest";
import { edgeLine, edgeLines, graphOf } from "../../test/helpers.js";
import { graphStats } from "./stats.js";

const lines = (...all) => all.join("\n");

/** Each has a project, edges that it must have, and the starts of edges that it must not. */
const CASES = {
  "ES modules: aliases, barrels, defaults, namespaces and shadows": {
    files: {
      "tax.ts": lines("export function rate() {}", "export default function total() {}"),
      "index.ts": lines('export { rate as vat, default as sum } from "./tax";'),
      "all.ts": 'export * from "./index";',
      "use.tsx": lines(
        'import { vat as v, sum } from "./all";',
        'import T, * as tax from "./tax";',
        "v(); sum();",
        "tax.rate();",
        "<T />;",
        "function f(v) { v(); }",
        "// v()",
        '"v()";',
      ),
    },
    has: [
      "index.ts:1 re-exports tax.ts:rate",
      "use.tsx:1 imports tax.ts:rate",
      "use.tsx:3 calls tax.ts:rate",
      "use.tsx:3 calls tax.ts:total",
      "use.tsx:4 calls tax.ts:rate",
      "use.tsx:5 calls tax.ts:total",
    ],
    lacks: ["use.tsx:6", "use.tsx:7", "use.tsx:8"],
  },
  CommonJS: {
    files: {
      "a.js": lines("function one() {}", "module.exports = { one, two() {} };"),
      "b.js": "module.exports = function three() {};",
      "d.js": lines("class Till { ring() {} }", "module.exports = new Till();"),
      "till.js": 'require("./d").ring();',
      "c.js": lines("exports.four = () => {};"),
      "use.js": lines(
        'const { one: uno } = require("./a"), a = require("./a"), b = require("./b");',
        "uno();",
        "a.two();",
        "b();",
        'require("./c").four();',
      ),
    },
    has: [
      "use.js:2 calls a.js:one",
      "use.js:3 calls a.js:two",
      "use.js:4 calls b.js:three",
      "use.js:5 calls c.js:four",
      "till.js:1 calls d.js:Till.ring",
    ],
  },
  "TypeScript members, through types and bases": {
    files: {
      "a.ts": lines(
        "export interface Priced { price(): number }",
        "export class Base { tax() {} }",
        "export function load(): Promise<Base> {}",
      ),
      "b.ts": lines(
        'import { Base, load, type Priced } from "./a";',
        "class Cart extends Base implements Priced {",
        "  price() { this.tax(); }",
        "}",
        "async function f(p: Priced | null, x) {",
        "  p.price();",
        "  (await load()).tax();",
        "  x.tax();",
        "}",
      ),
    },
    has: [
      "b.ts:2 extends a.ts:Base",
      "b.ts:2 implements a.ts:Priced",
      "b.ts:3 calls a.ts:Base.tax",
      "b.ts:3 implements a.ts:Priced.price",
      "b.ts:6 calls a.ts:Priced.price",
      "b.ts:7 calls a.ts:Base.tax",
      "b.ts:8 calls a.ts:Base.tax (inferred)",
    ],
  },
  "Python: a src layout, re-exports, stars, fields and fixtures": {
    files: {
      "src/shop/__init__.py": lines("from .cart import Cart as Basket", "from .tax import *"),
      "src/shop/tax.py": "def rate(): pass",
      "src/shop/cart.py": lines(
        "from . import tax",
        "class Cart:",
        "    def __init__(self):",
        "        self.next = Cart()",
        "    def total(self):",
        "        self.next.total()",
        "        return tax.rate()",
        "def shadow(tax):",
        "    return [Cart for Cart in tax]",
      ),
      "tests/conftest.py": lines("import shop", "@fixture", "def cart():", "    return shop.Basket()"),
      "tests/test_a.py": lines(
        "from shop import rate",
        "def test_a(cart):",
        "    cart.total()",
        "    rate(rate=1)",
        '    patch("shop.tax.rate")',
      ),
    },
    has: [
      "src/shop/cart.py:6 calls src/shop/cart.py:Cart.total",
      "src/shop/cart.py:7 calls src/shop/tax.py:rate",
      "tests/conftest.py:4 calls src/shop/cart.py:Cart",
      "tests/test_a.py:2 calls tests/conftest.py:cart",
      "tests/test_a.py:3 calls src/shop/cart.py:Cart.total",
      "tests/test_a.py:4 calls src/shop/tax.py:rate",
      "tests/test_a.py:5 references src/shop/tax.py:rate",
    ],
    lacks: ["src/shop/cart.py:9", "tests/test_a.py:4 references"],
  },
  "Go: packages, receivers in other files, embedding and interfaces": {
    files: {
      "go.mod": "module x.io/shop",
      "pay/card.go": lines(
        "package pay",
        "type Card struct { Last int }",
        "type Gold struct { *Card }",
        "func New() (*Gold, error) { return nil, nil }",
      ),
      "pay/charge.go": lines("package pay", "type Payer interface { Charge() }", "func (c *Card) Charge() { New() }"),
      "main.go": lines(
        "package main",
        'import p "x.io/shop/pay"',
        "func main() {",
        "  p, _ := p.New()",
        "  p.Charge()",
        "}",
      ),
    },
    has: [
      "main.go:4 calls pay/card.go:New",
      "main.go:5 calls pay/charge.go:Card.Charge",
      "pay/card.go:3 extends pay/card.go:Card",
      "pay/charge.go:3 calls pay/card.go:New",
      "pay/charge.go:3 implements pay/charge.go:Payer.Charge (inferred)",
    ],
  },
  "Rust: mod, use, impls elsewhere and macros' arguments": {
    files: {
      "Cargo.toml": '[package]\nname = "shop"',
      "src/lib.rs": lines("mod pay;", "mod more;", "pub use pay::{pay, Card as Plastic};"),
      "src/pay.rs": lines(
        "pub struct Card;",
        "pub trait Pays { fn go(&self); }",
        "pub fn pay() -> Option<Card> { None }",
        "mod tests { use super::*;",
        "  fn t() { assert!(pay().is_none()); } }",
      ),
      "src/more.rs": lines("use crate::pay::{self, Card};", "impl pay::Pays for Card {", "  fn go(&self) {} }"),
      "tests/all.rs": lines("fn t(c: &shop::Plastic) {", "  let card = shop::pay().unwrap();", "  card.go(); }"),
    },
    has: [
      "src/lib.rs:3 re-exports src/pay.rs:pay",
      "src/more.rs:3 implements src/pay.rs:Pays.go",
      "src/pay.rs:5 calls src/pay.rs:pay",
      "tests/all.rs:1 references src/pay.rs:Card",
      "tests/all.rs:2 calls src/pay.rs:pay",
      "tests/all.rs:3 calls src/more.rs:Card.go",
    ],
  },
  "Java: packages across source roots, static imports and inherited members": {
    files: {
      "src/main/java/a/Cart.java": lines(
        "package a;",
        "public class Cart { int total;",
        "  public int total() { return total; }",
        "  public static Cart of() { return null; } }",
      ),
      "src/test/java/a/Big.java": lines("package a;", "class Big extends Cart {", "  void f(int total) { total(); } }"),
      "src/main/java/b/Use.java": lines(
        "package b;",
        "import static a.Cart.of;",
        "class Use { void f() {",
        "  var c = of();",
        "  c.total(); } }",
      ),
    },
    has: [
      "src/main/java/b/Use.java:4 calls src/main/java/a/Cart.java:Cart.of",
      "src/main/java/b/Use.java:5 calls src/main/java/a/Cart.java:Cart.total",
      "src/test/java/a/Big.java:2 extends src/main/java/a/Cart.java:Cart",
      "src/test/java/a/Big.java:3 calls src/main/java/a/Cart.java:Cart.total",
    ],
  },
  "the other languages, by name": {
    files: {
      "a.c": lines("int tally(void) { return 1; }", "static int hidden(void) { return 1; }"),
      "b.c": lines("int f(void) { return tally() + hidden(); }", "int g(int tally) { return tally; }"),
      "a.rb": lines("class Base", "  def settle; end", "end"),
      "b.rb": lines("class Sub < Base", "  def f(x) x.settle(1) end", "end"),
      "a.php": "<?php class Till { function ring() {} }",
      "b.php": "<?php function f($t) { $t->ring(); }",
      "a.cs": "class Safe { public void Lock() {} }",
      "b.cs": "class B { void F() { new Safe().Lock(); } }",
    },
    has: [
      "b.c:1 calls a.c:tally (inferred)",
      "b.rb:1 extends a.rb:Base (inferred)",
      "b.rb:2 calls a.rb:Base.settle (inferred)",
      "b.php:1 calls a.php:Till.ring (inferred)",
      "b.cs:1 calls a.cs:Safe.Lock (inferred)",
    ],
    lacks: ["b.c:2", "b.c:1 calls a.c:hidden"],
  },
  "config keys, routes and schema fields": {
    files: {
      "config/app.yaml": lines("db:", "  host: x"),
      ".env.example": "API_URL=",
      "schema.sql": lines("create table users (", "  id integer primary key,", "  full_name text", ");"),
      "app.js": lines(
        'config.get("db.host");',
        "process.env.API_URL;",
        'app.get("/users/:id", show);',
        "function show(user) { return user.fullName; }",
        'query("select full_name from users");',
      ),
      "app.py": lines('@app.route("/orders/<int:id>")', "def order(): pass"),
      "client.js": lines("fetch(`/api/users/${id}`);", 'fetch("/orders/1?x=2");', 'fetch("/users/1/posts");'),
      "other.js": "pet.fullName;",
    },
    has: [
      "app.js:1 config config/app.yaml:db.host (declared)",
      "app.js:2 config .env.example:API_URL (declared)",
      "app.js:3 references app.js:show",
      "app.js:4 schema schema.sql:users.full_name (declared)",
      "app.js:5 schema schema.sql:users.full_name (declared)",
      "app.py:1 calls app.py:order",
      "client.js:1 route app.js:/users/:id (declared)",
      "client.js:2 route app.py:/orders/<int:id> (declared)",
    ],
    lacks: ["client.js:3", "other.js"],
  },
  "a diamond, and a variable that may be either of two things": {
    files: {
      "a.py": lines(
        "class A:",
        "    def m(self): pass",
        "class B(A): pass",
        "class C(A):",
        "    def m(self): pass",
        "class D(B, C): pass",
        "D().m()",
        "def f(x):",
        "    o = A()",
        "    if x: o = C()",
        "    o.m()",
      ),
    },
    has: ["a.py:7 calls a.py:C.m", "a.py:11 calls a.py:A.m (inferred)", "a.py:11 calls a.py:C.m (inferred)"],
  },
  "circles of stars and of bases": {
    files: {
      "a.py": lines("from b import *", "class A(B): pass", "A().gone(missing)"),
      "b.py": lines("from a import *", "class B(A): pass"),
    },
    has: ["a.py:2 extends b.py:B", "b.py:2 extends a.py:A"],
  },
};

test.each(Object.entries(CASES))("links %s", (_name, { files, has, lacks = [] }) =>
  graphOf(files, (graph) => {
    const found = edgeLines(graph);
    expect(
      has.filter((edge) => !found.includes(edge)),
      found.join("\n"),
    ).toEqual([]);
    expect(found.filter((edge) => lacks.some((start) => edge.startsWith(start)))).toEqual([]);
    const backwards = graph.view.files
      .flatMap((file) => graph.symbolsIn(file))
      .flatMap((symbol) => graph.edgesTo(symbol));
    expect(backwards.map(edgeLine)).toEqual(expect.arrayContaining(found));
  }),
);

test("CRLF and a byte order mark give the same edges", async () => {
  for (const { files } of Object.values(CASES)) {
    const saved = Object.fromEntries(
      Object.entries(files).map(([path, text]) => [path, `\ufeff${text.replaceAll("\n", "\r\n")}`]),
    );
    expect(await graphOf(saved, edgeLines)).toEqual(await graphOf(files, edgeLines));
  }
});

test("stats count edges by evidence, and name the imports that lead nowhere", async () => {
  const files = {
    "a.js": 'import fs from "node:fs";\nimport "./gone";\nexport function add() {}',
    "a.test.js": 'import { add } from "./a";\nit("adds", () => add());',
  };
  expect(await graphOf(files, graphStats)).toMatchObject({
    byKind: { calls: { resolved: 1 }, tests: { resolved: 1 }, contains: { resolved: 2 } },
    externalImports: 1,
    unresolved: [{ path: "a.js", line: 2, specifier: "./gone" }],
  });
});
