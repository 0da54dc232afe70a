import { expect, test } from "vitest";
import { def, measure } from "../../test/helpers.js";

test("text: a rare word counts for more than a common one", async () => {
  const files = { "a.py": def("one", "widget"), "b.py": def("two", "widget"), "c.py": def("three", "sprocket") };
  const { order, reason } = await measure("text", { ...files, "d.py": def("four") }, "widgets and sprockets");
  expect(order).toEqual(["c.py", "a.py", "b.py"]);
  expect(reason["c.py"]).toBe("mentions sprockets");
});

test("text: the same word counts for less in a longer file", async () => {
  const files = { "a.py": def("one", `widget ${"filler ".repeat(80)}`), "b.py": def("two", "widget") };
  expect((await measure("text", files, "widget")).order).toEqual(["b.py", "a.py"]);
});

test("opening: words far down do not count", async () => {
  const files = { "a.py": def("one", "sprocket"), "b.py": def("two", "widget") };
  expect((await measure("opening", files, `Widget jams\n${"log ".repeat(100)}sprocket`)).order).toEqual(["b.py"]);
});

test("keyWords: one rare word outweighs several ordinary ones", async () => {
  const ordinary = Object.fromEntries([1, 2, 3].map((at) => [`${at}.py`, def(`part${at}`, "widget gear axle")]));
  const idle = Object.fromEntries([4, 5, 6, 7, 8, 9].map((at) => [`${at}.py`, def(`part${at}`, "other words here")]));
  const ask = (name) =>
    measure(name, { ...ordinary, ...idle, "rare.py": def("rare", "sprocket in here") }, "widget gear axle sprocket");
  expect([(await ask("text")).order[0], (await ask("keyWords")).order[0]]).toEqual(["1.py", "rare.py"]);
});

test("rareWords: only a word that three source files or fewer have", async () => {
  const files = Object.fromEntries([1, 2, 3, 4].map((at) => [`${at}.py`, def(`part${at}`, "widget")]));
  const { order } = await measure("rareWords", { ...files, "5.py": def("five", "sprocket") }, "widget sprocket");
  expect(order).toEqual(["5.py"]);
});

test("text: a file that has only a part of an identifier is not said to mention it", async () => {
  const files = { "a.py": def("one", "load_ledger"), "b.py": def("two", "ledgers") };
  const { reason } = await measure("text", files, "loadLedger");
  expect(reason).toEqual({ "a.py": "mentions loadLedger", "b.py": "mentions Ledger" });
});
