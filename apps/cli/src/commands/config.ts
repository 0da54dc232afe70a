import { printable } from "@surefoot/common";
import { configJsonSchema, loadConfig, openWorkspace } from "@surefoot/workspace";
import type { Run } from "../command.js";
import { inline } from "../terminal.js";

export const show: Run = async ({ folder, data }) => {
  const workspace = await openWorkspace(folder, { data });
  const { root, dataFolder } = workspace;
  const { config, file } = await loadConfig(workspace);
  const lines = [
    `# Repository: ${inline(root)}`,
    `# Data: ${inline(dataFolder)}`,
    file
      ? `# Settings: ${inline(file)}, and defaults for the rest`
      : "# Settings: the defaults, as there is no .surefoot/config.yaml",
    // JSON values are also YAML, so the output can be saved as a config file.
    ...Object.entries(config).flatMap(([section, settings]) =>
      Array.isArray(settings)
        ? setting([section, settings])
        : [`${section}:`, ...Object.entries(settings).map((entry) => `  ${setting(entry)}`)],
    ),
  ];
  return { json: { file, root, dataFolder, config }, text: lines.join("\n") };
};

export const schema: Run = async () => {
  const json = await configJsonSchema();
  return { json, text: JSON.stringify(json, null, 2) };
};

function setting([key, value]: [string, unknown]): string {
  return `${key}: ${printable(JSON.stringify(value))}`;
}
