import { BROKEN, needs } from "@surefoot/testing";
import { beforeEach, expect, test } from "vitest";
import { FIX, workshop } from "../../test/work.js";

beforeEach((context) => needs(context, "bwrap"));

const planner = (steps) =>
  `if grep -q '^Split' "$SUREFOOT_PROMPT_FILE"; then touch scribble; echo 'A plan: ${JSON.stringify({ steps })}'; exit; fi`;

test("a plan with a bad step is refused whole, and nothing runs", async () => {
  const { cli, worker } = workshop();
  const steps = [
    { title: "A", scope: ["src"] },
    { title: "B", scope: ["../other"], dependsOn: [3] },
    { title: "C", level: "max" },
  ];
  const { status, stdout } = await cli.run(["plan", "Mend it", "--apply", ...worker(planner(steps))]);
  expect([status, stdout]).toMatchSnapshot();
  expect((await cli.json("task", "list")).tasks).toEqual([]);
});

test("steps with disjoint scopes run side by side, a later one sees them, and the whole is proved", async () => {
  const { repo, cli, worker, read, checkout } = workshop(BROKEN);
  const steps = [
    { title: "Mend", scope: ["src"] },
    { title: "Describe", scope: ["docs/**"] },
    { title: "Copy", scope: ["README.md"], dependsOn: [1, 2] },
  ];
  // Each of the first two waits for the other.
  const meet = (own, other) => `touch "$DESK/${own}"; until [ -e "$DESK/${other}" ]; do sleep 0.1; done`;
  const flags = worker(`${planner(steps)}
    case $(grep '^# Task' "$SUREFOOT_PROMPT_FILE") in
      *Mend) ${meet("a", "b")}; ${FIX};;
      *Describe) ${meet("b", "a")}; mkdir docs; echo Halves. > docs/half.md;;
      *Copy) cat docs/half.md src/till.js > README.md;;
    esac`);
  const before = checkout();
  expect(await cli.json("plan", "Make half right", ...flags)).toMatchObject({ state: "proposed", whole: null });
  const { state, whole, steps: done } = await cli.json("plan", "Make half right", "--apply", ...flags);
  expect([state, ...done.map(({ run }) => run.state)]).toEqual(["accepted", "accepted", "partial", "accepted"]);
  expect(read("prompts").match(/Split the requirement/g)).toHaveLength(1);
  expect(repo.git("diff", "--name-only", "main", whole.branch)).toBe("README.md\ndocs/half.md\nsrc/till.js");
  expect(repo.git("show", `${whole.branch}:README.md`)).toMatch(/Halves.*a \/ 2/s);
  expect(checkout()).toEqual(before);
});
