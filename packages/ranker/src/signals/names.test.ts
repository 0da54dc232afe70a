import { expect, test } from "vitest";
import { def, measure } from "../../test/helpers.js";

test("definedNames: the file that defines a name, and not those that call it", async () => {
  const files = { "caller.py": "load_ledger()\nload_ledger()\n", "ledger.py": def("load_ledger") };
  const { order, reason } = await measure("definedNames", files, "load_ledger hangs");
  expect(order).toEqual(["ledger.py"]);
  expect(reason["ledger.py"]).toBe("defines `load_ledger`");
});

test("definedNames: a name that many files define says less about each", async () => {
  const files = { "a.py": def("run_all"), "b.py": def("run_all", "too"), "c.py": def("load_ledger") };
  expect((await measure("definedNames", files, "run_all calls load_ledger")).order[0]).toBe("c.py");
});

test.each(["Ledger.close", "Ledger::close", "Ledger#close", "Ledger->close()"])(
  "definedMembers: %s means the member of that owner alone",
  async (name) => {
    const type = (owner) => `class ${owner}:\n    def close(self): pass\n`;
    const files = { "a.py": type("Socket"), "b.py": type("Ledger") };
    expect((await measure("definedMembers", files, `${name} hangs`)).order).toEqual(["b.py"]);
  },
);

test("nameWords: plain words find the name that is made of them", async () => {
  const files = { "a.js": "// Parse a date.\nfunction other() {}", "b.js": "function parseDate() {}" };
  expect((await measure("nameWords", files, "parsing dates is slow")).order).toEqual(["b.js"]);
});
