import type { CommandSpec, OptionSpec } from "../command.js";

type Name = keyof typeof import("../commands/models.js");

function measure(
  name: Name,
  summary: string,
  json: string,
  more: readonly OptionSpec[] = [],
  details = "",
): CommandSpec {
  const options: OptionSpec[] = [
    {
      flags: "--endpoint <url>",
      description: "an OpenAI-compatible URL; a key goes in SUREFOOT_MODEL_KEY",
      required: true,
    },
    { flags: "--model <name>", description: "the model (default: the endpoint's only one)" },
    {
      flags: "--timeout <seconds>",
      description: "the longest that one call may take (default: 300)",
      range: [1, 86_400],
    },
    { flags: "--write", description: "keep the result in the model's profile" },
  ];
  return {
    ...{ name: `models ${name}`, group: "Run", summary, details, effect: "spends", options: [...options, ...more] },
    json: `\`ok\`, \`endpoint\`, \`model\`, \`profile\`, ${json}`,
    examples: [`models ${name} --endpoint http://localhost:8080/v1`],
    load: async () => (await import("../commands/models.js"))[name],
  };
}

export const MODELS: readonly CommandSpec[] = [
  measure(
    "health",
    "see whether a model answers",
    "`state`, `message`, `listed`, `answerMs`",
    [],
    "Exits 1 if it does not.",
  ),
  measure(
    "conformance",
    "try tools, structured output and usage, against what the server declares",
    "`context`, `capabilities[]` (`name`, `declared`, `works`, `detail`)",
    [
      {
        flags: "--declare <name...>",
        description: "hold it to these as well",
        values: ["tools", "structured", "usage"],
      },
    ],
    "Exits 1 if something that is declared does not work, or could not be tried.",
  ),
  measure(
    "needle",
    "find the largest packet that a model recalls at every depth",
    "`packet`, `estimated`, `limitedBy`, `sizes[]` (`size`, `tokens`, `outcome`, `missedAt[]`)",
    [
      {
        flags: "--max <tokens>",
        description: "the largest size to try (default: 32768); it sends about ten times this in all",
        range: [128, 4_000_000],
      },
    ],
    "With --write, the native worker keeps to that size.",
  ),
  measure(
    "bench",
    "time a model's first token, reading and writing",
    "`runs`, `firstTokenMs`, `inputPerSecond`, `outputPerSecond`",
    [{ flags: "--runs <n>", description: "how many calls to take the median of (default: 3)", range: [1, 100] }],
  ),
];
