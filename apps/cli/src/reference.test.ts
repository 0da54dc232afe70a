// If these fail, `npm run docs` makes the pages again.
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

test.each(COMMANDS.flatMap(({ name, examples }) => examples.map((example) => [example, name])))(
  "the example `%s` is accepted",
  async (example, name) => {
    const chosen = [];
    await createProgram(async (spec) => chosen.push(spec.name)).parseAsync(split(example), { from: "user" });
    expect(chosen).toEqual([name]);
  },
);
