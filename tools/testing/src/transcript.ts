/** One model call: a shell command, or a tool and its input, with what came of it. */
export type Act =
  | string
  | {
      readonly tool?: string;
      readonly input?: object | string;
      readonly output?: string;
      readonly usage?: object;
      readonly model?: string;
      readonly id?: string;
    };

/** A transcript in Claude Code's format, with a call each minute from `start`. */
export function transcript(
  sessionId: string,
  cwd: string,
  acts: readonly Act[],
  start = "2026-10-01T10:00:00Z",
): string {
  const lines = acts.flatMap((act, at) => {
    const {
      tool: name = "Bash",
      input = "true",
      output = "ok",
      model = "claude-opus-4-5",
      ...rest
    } = typeof act === "string" ? { input: act } : act;
    const { id = `${sessionId}-${at}`, usage: more } = Object(rest);
    const usage = {
      input_tokens: 100,
      cache_read_input_tokens: 1000,
      cache_creation_input_tokens: 0,
      output_tokens: 50,
      ...more,
    };
    const place = { sessionId, cwd, timestamp: new Date(Date.parse(start) + at * 60_000).toJSON() };
    const use = {
      type: "tool_use",
      id: `use-${id}`,
      name,
      input: typeof input === "string" ? { command: input } : input,
    };
    return [
      { type: "assistant", message: { id, model, content: [use], usage }, ...place },
      { type: "user", message: { content: [{ type: "tool_result", tool_use_id: use.id, content: output }] }, ...place },
    ];
  });
  return lines.map((line) => `${JSON.stringify(line)}\n`).join("");
}
