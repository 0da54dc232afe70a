import { count } from "@surefoot/common/internal";
import * as models from "@surefoot/runner/models";
import type { Run } from "../command.js";
import { hostOf } from "../host.js";
import { interruptible } from "../interrupt.js";
import { columns, inline } from "../terminal.js";

interface Flags {
  readonly endpoint: string;
  readonly model?: string;
  readonly timeout?: number;
  readonly write?: boolean;
  readonly declare?: models.Capability["name"][];
  readonly max?: number;
  readonly runs?: number;
}

function measuring<Result extends { ok: boolean; packet?: number | null }>(
  name: string,
  measure: (on: models.Probe, flags: Flags) => Promise<Result>,
  describe: (result: Result) => string,
): Run<Flags> {
  return async (context, _args, flags) => {
    const { endpoint, timeout = 300 } = flags;
    const { data, env } = hostOf(context.data);
    models.checkEndpoint(endpoint);
    const server = { endpoint, key: env.SUREFOOT_MODEL_KEY };
    const model = flags.model ?? (await models.soleModel(server));
    const onProgress = (doing: string): void => context.progress.doing(doing);
    const result = await interruptible((signal) =>
      measure({ ...server, model, timeoutMs: timeout * 1000, signal, onProgress }, flags),
    );
    const packet = result.ok && result.packet ? { packet: result.packet } : {};
    const profile = flags.write ? models.writeProfile(data, { endpoint, model }, { [name]: result, ...packet }) : null;
    const lines = [inline(`${model} at ${endpoint}`), describe(result), profile ? `Kept in ${inline(profile)}` : []];
    return { json: { ...result, endpoint, model, profile }, text: lines.flat().join("\n"), status: result.ok ? 0 : 1 };
  };
}

export const health = measuring("health", models.health, ({ ok, state, message, listed, answerMs }) =>
  [
    ok ? `It answers, in ${answerMs} ms.` : `It does not answer (${state}): ${inline(message ?? "")}`,
    listed === false ? "The server does not list it." : [],
  ]
    .flat()
    .join(" "),
);

const word = (value: boolean | null): string => (value === null ? "not known" : value ? "yes" : "no");

export const conformance = measuring(
  "conformance",
  (on, { declare }) => models.conformance(on, declare),
  ({ capabilities }) =>
    columns([
      ["", "declared", "works"],
      ...capabilities.map(({ name, declared, works, detail }) => [name, word(declared), word(works), inline(detail)]),
    ]),
);

export const needle = measuring(
  "needle",
  (on, { max = 32_768 }) => models.needle(on, max),
  ({ sizes, packet, estimated, limitedBy }) => {
    const rows = sizes.map(({ size, tokens, outcome, missedAt, message }) => [
      tokens === null || outcome === "truncated" ? `about ${size}` : `${tokens}`,
      outcome,
      message ? inline(message).slice(0, 160) : missedAt.length > 0 ? `at depth ${missedAt.join(", ")}` : "",
    ]);
    const limit =
      limitedBy === "max"
        ? " Raise --max to try more."
        : limitedBy === "error"
          ? " An error ended the search, so more may be."
          : "";
    const found = packet
      ? `The largest packet recalled at every depth is ${count(packet, "token")}${estimated ? ", by estimate" : ""}.${limit}`
      : "No packet was recalled at every depth.";
    return `${columns([["tokens", "outcome"], ...rows])}\n${found}`;
  },
);

export const bench = measuring(
  "bench",
  (on, { runs }) => models.speed(on, runs),
  ({ message, runs, firstTokenMs, inputPerSecond, outputPerSecond }) =>
    message
      ? `It failed: ${inline(message)}`
      : `The median of ${count(runs, "run")}: the first token after ${firstTokenMs} ms. Tokens a second: ${inputPerSecond ?? "not known"} read, ${outputPerSecond ?? "not known"} written.`,
);
