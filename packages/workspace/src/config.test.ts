import { symlinkSync } from "node:fs";
import { tempFolder } from "@surefoot/testing";
import { expect, test } from "vitest";
import { DEFAULTS, loadConfig } from "./config.js";
import { openWorkspace } from "./workspace.js";

const load = async (files) => (await loadConfig(await openWorkspace(tempFolder(files).root))).config;
const PATH = ".surefoot/config.yaml";
const CLEAN = 'index:\n  exclude:\n    - "données/"\nbrief:\n  budget: 1500\n';

test("no file, an empty file and empty sections all give the defaults", async () => {
  for (const files of [{}, { [PATH]: "" }, { [PATH]: "# later\nindex:\nbrief:\n" }])
    expect(await load(files)).toEqual(DEFAULTS);
});

test.each([
  ["CRLF", { [PATH]: CLEAN.replaceAll("\n", "\r\n") }],
  ["CR", { [PATH]: CLEAN.replaceAll("\n", "\r") }],
  ["a byte order mark", { [PATH]: `\ufeff${CLEAN}` }],
  ["UTF-16", { [PATH]: Buffer.from(`\ufeff${CLEAN}`, "utf16le") }],
  ["blank lines and trailing spaces", { [PATH]: CLEAN.replaceAll("\n", "  \n\n") }],
  ["keys in other case", { [PATH]: CLEAN.replace("brief", "Brief").replace("budget", "BUDGET") }],
  ["a number in quotes", { [PATH]: CLEAN.replace("1500", '"1500"') }],
  ["another spelling of the name", { ".surefoot/Config.yml": CLEAN }],
])("a file saved with %s reads the same", async (_, files) => {
  expect(await load(files)).toEqual({
    ...DEFAULTS,
    index: { ...DEFAULTS.index, exclude: ["données/"] },
    brief: { budget: 1500, top: 10 },
  });
});

test.each([
  ["brief:\n  bugdet: 1\n", 'line 2: unknown key "brief.bugdet"'],
  ["brief:\n  budget: 12\n", "line 2: brief.budget must be a whole number from 200"],
  ["brief: {top: 1, Top: 2}\n", '"brief.top" is set twice'],
  ["index:\n  exclude: dist\n", "must be a list"],
  ["index:\n\texclude: []\n", "line 2"],
  ["index:\n  exclude:\n    - *.snap\n", "config.yaml"],
  ["- a\n", "the file must hold keys and values"],
])("%j is refused, with the place and a hint", async (text, message) => {
  await expect(load({ [PATH]: text })).rejects.toMatchObject({
    code: "BAD_CONFIG",
    message: expect.stringContaining(message),
    hint: expect.stringMatching(/\w/),
  });
});

test("two config files are ambiguous", async () => {
  await expect(load({ [PATH]: "", ".surefoot/config.yml": "" })).rejects.toThrow("holds both");
});

test("a config that links out of the repository is not read", async () => {
  const folder = tempFolder({ ".surefoot/other": "" });
  symlinkSync(tempFolder({ private: "word: 1" }).path("private"), folder.path(PATH));
  await expect(loadConfig(await openWorkspace(folder.root))).rejects.toThrow("outside the repository");
});
