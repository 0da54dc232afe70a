// For agents whose hooks are a module in their own process. The module forwards each event to `surefoot hook`.
import type { Dialect } from "../adapter.js";
import type { Happening } from "../events.js";
import { LAUNCHER, SECONDS } from "./launcher.js";
import { outputOf, savedOutput } from "./output.js";
import { compact, field, textIn } from "./payload.js";
import { callOf, type Tool } from "./tools.js";

/** The start of a module: `ask(event, payload)` gives a decision, and never throws, since that would deny the call. */
export function preamble(agent: string, program?: string): string {
  const path = program ? JSON.stringify(program) : `\`\${homedir()}/${LAUNCHER}\``;
  return `// Written by \`surefoot wire\`, and removed by \`surefoot unwire\`. It does nothing where Surefoot is not installed.
import { execFile } from "node:child_process";
import { homedir } from "node:os";

function ask(event, payload) {
  const options = { timeout: event === "stop" ? ${SECONDS.stop * 1000} : ${SECONDS.prompt * 1000}, maxBuffer: 2 ** 26 };
  return new Promise((resolve) => {
    const child = execFile(${path}, ["hook", "${agent}", event], options, (_, out) => resolve(out));
    child.stdin.on("error", () => {}).end(JSON.stringify(payload));
  })
    .then((out) => JSON.parse(out) ?? {})
    .catch(() => ({}));
}
`;
}

/** The module sends our own names for events, and gets the decision as it is. */
export function moduleDialect(
  tools: Readonly<Record<string, Tool>>,
): Pick<Dialect, "parse" | "reply" | "sample" | "spellRead"> {
  const happeningOf = (name: string | undefined, payload: unknown): Happening | null => {
    const tool = () => ({
      call: callOf(tools, textIn(payload, "tool"), field(payload, "input")),
      id: textIn(payload, "id") ?? null,
    });
    if (name === "start" || name === "compacted") return { kind: name };
    if (name === "prompt") return { kind: name, text: textIn(payload, "prompt") ?? "" };
    if (name === "stop") return { kind: name, waiting: false };
    if (name === "before-tool") return { kind: name, ...tool() };
    if (name !== "after-tool") return null;
    const text = textIn(payload, "output");
    const status = textIn(payload, "status");
    const whole = (): string => [savedOutput(textIn(payload, "saved")) ?? text, status ?? []].flat().join("\n");
    return { kind: name, ...tool(), failed: field(payload, "failed") === true, output: outputOf(text, whole) };
  };
  return {
    parse({ payload, name }) {
      const [conversation, cwd, happening] = [
        textIn(payload, "conversation"),
        textIn(payload, "cwd"),
        happeningOf(name, payload),
      ];
      return conversation && cwd && happening
        ? { conversation, cwd, subagent: textIn(payload, "subagent") ?? null, ...happening }
        : null;
    },
    reply: (_event, decision) => compact({ ...decision }),
    sample: (what, origin) =>
      "prompt" in what
        ? { name: "prompt", payload: { ...origin, ...what } }
        : { name: "before-tool", payload: { ...origin, tool: "bash", input: what } },
    spellRead: (start, end) => `offset ${start} and limit ${end - start + 1}`,
  };
}
