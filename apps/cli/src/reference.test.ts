// If these fail, `npm run docs` makes the pages again.
import { suiteJsonSchema } from "@surefoot/bench/internal";
import { configJsonSchema } from "@surefoot/workspace";
import { split } from "shlex";
import { expect, test } from "vitest";
import { reference } from "../test/reference.js";
import { createProgram } from "./program.js";
import { COMMANDS } from "./table.js";

test("the command reference matches the command table", async () => {
  await expect(reference()).toMatchFileSnapshot("../../../docs/cli.md");
});

test("the published schema matches the config's", async () => {
  const schema = `${JSON.stringify(await configJsonSchema(), null, 2)}\n`;
  await expect(schema).toMatchFileSnapshot("../../../docs/config.schema.json");
});

test("the published schema matches the suite's", async () => {
  await expect(`${JSON.stringify(suiteJsonSchema(), null, 2)}\n`).toMatchFileSnapshot(
    "../../../docs/suite.schema.json",
  );
});

test("help fits a screen", () => {
  const all = (command) => [command, ...command.commands.flatMap(all)];
  const [first, ...rest] = all(createProgram(async () => {})).map((command) => command.helpInformation().split("\n"));
  expect(first.length).toBeLessThanOrEqual(32);
  expect(first.filter((line) => line.length > 80)).toEqual([]);
  expect(rest.filter((lines) => lines.length > 45).map(([usage]) => usage)).toEqual([]);
});

test.each(COMMANDS.flatMap(({ name, examples }) => examples.map((example) => [example, name])))(
  "the example `%s` is accepted",
  async (example, name) => {
    const chosen = [];
    await createProgram(async (spec) => chosen.push(spec.name)).parseAsync(split(example), { from: "user" });
    expect(chosen).toEqual([name]);
  },
);
