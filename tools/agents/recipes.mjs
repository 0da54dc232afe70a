// How to run each agent's real CLI, with no account, against a model on the loopback.
export const PORT = 8099;
const URL = `http://127.0.0.1:${PORT}`;
const bash = (command) => ({ name: "bash", args: { command, description: "Run it" } });

/** `files` go under the empty home folder. `shell`, `read` and `mcp` give the step for a call. */
export const RECIPES = {
  "claude-code": {
    package: "@anthropic-ai/claude-code@2.1.358",
    argv: (prompt) => ["claude", "-p", prompt, "--output-format", "stream-json", "--verbose"],
    flags: ["--permission-mode", "default", "--allowedTools", "Bash", "Read", "Edit", "Write", "mcp__surefoot"],
    env: {
      ANTHROPIC_BASE_URL: URL,
      ANTHROPIC_API_KEY: "dummy",
      DISABLE_AUTOUPDATER: "1",
      DISABLE_TELEMETRY: "1",
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
    },
    shell: (command) => ({ name: "Bash", args: { command } }),
    read: (file_path) => ({ name: "Read", args: { file_path } }),
    mcp: (tool, args) => ({ name: `mcp__surefoot__${tool}`, args }),
  },
  codex: {
    package: "@openai/codex@0.177.3",
    argv: (prompt) => ["codex", "exec", "--json", prompt],
    flags: ["-s", "workspace-write", "--dangerously-bypass-hook-trust"],
    env: { MOCK_KEY: "dummy" },
    files: (project) => ({
      ".codex/config.toml": `model = "mock-model"
model_provider = "mock"
check_for_update_on_startup = false
analytics.enabled = false
feedback.enabled = false
features = { plugins = false, apps = false }
model_providers.mock = { name = "mock", base_url = "${URL}/v1", wire_api = "responses", env_key = "MOCK_KEY" }

[projects.${JSON.stringify(project)}]
trust_level = "trusted"
`,
    }),
    shell: (cmd) => ({ name: "exec_command", args: { cmd } }),
    mcp: (name, args) => ({ namespace: "mcp__surefoot", name, args }),
  },
  gemini: {
    package: "@google/gemini-cli@0.72.0",
    argv: (prompt) => ["gemini", "-p", prompt, "-m", "gemini-2.5-pro", "-o", "stream-json"],
    flags: ["--approval-mode", "yolo"],
    env: { GEMINI_API_KEY: "dummy", GOOGLE_GEMINI_BASE_URL: URL, GEMINI_CLI_TRUST_WORKSPACE: "true" },
    files: () => ({
      ".gemini/settings.json": JSON.stringify({
        security: { auth: { selectedType: "gemini-api-key" } },
        privacy: { usageStatisticsEnabled: false },
        telemetry: { enabled: false },
        general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
      }),
    }),
    shell: (command) => ({ ...bash(command), name: "run_shell_command" }),
    read: (file_path) => ({ name: "read_file", args: { file_path } }),
    mcp: (tool, args) => ({ name: `mcp_surefoot_${tool}`, args }),
  },
  copilot: {
    package: "@github/copilot@1.0.102",
    argv: (prompt) => ["copilot", "-p", prompt, "--output-format", "json"],
    flags: ["--allow-all-tools", "--trust-folder"],
    env: {
      COPILOT_OFFLINE: "true",
      COPILOT_AUTO_UPDATE: "false",
      COPILOT_MODEL: "mock-model",
      COPILOT_PROVIDER_BASE_URL: `${URL}/v1`,
      COPILOT_PROVIDER_API_KEY: "dummy",
    },
    shell: bash,
    read: (path) => ({ name: "view", args: { path } }),
    mcp: (tool, args) => ({ name: `surefoot-${tool}`, args }),
  },
  opencode: {
    package: "opencode-ai@1.19.5",
    argv: (prompt) => ["opencode", "run", "--format", "json", prompt],
    flags: [],
    env: {
      OPENCODE_DISABLE_AUTOUPDATE: "1",
      OPENCODE_DISABLE_MODELS_FETCH: "1",
      OPENCODE_DISABLE_DEFAULT_PLUGINS: "1",
      OPENCODE_DISABLE_LSP_DOWNLOAD: "1",
      npm_config_offline: "true",
    },
    files: () => ({
      ".config/opencode/opencode.json": JSON.stringify({
        autoupdate: false,
        share: "disabled",
        model: "mock/m",
        provider: {
          mock: {
            npm: "@ai-sdk/openai-compatible",
            options: { baseURL: `${URL}/v1`, apiKey: "dummy" },
            models: { m: { tool_call: true, limit: { context: 200_000, output: 8000 } } },
          },
        },
      }),
    }),
    shell: bash,
    read: (filePath) => ({ name: "read", args: { filePath } }),
    mcp: (tool, args) => ({ name: `surefoot_${tool}`, args }),
  },
  pi: {
    package: "@earendil-works/pi-coding-agent@1.10.0",
    // It needs Node 22.19 or later.
    also: "node@24",
    argv: (prompt) => ["pi", "--mode", "json", "--provider", "mock", "--model", "m", "-p", prompt],
    flags: ["--approve"],
    env: { PI_OFFLINE: "1", PI_SKIP_VERSION_CHECK: "1", PI_TELEMETRY: "0" },
    files: () => ({
      ".pi/agent/models.json": JSON.stringify({
        providers: {
          mock: { baseUrl: `${URL}/v1`, api: "openai-completions", apiKey: "dummy", models: [{ id: "m" }] },
        },
      }),
    }),
    shell: (command) => ({ name: "bash", args: { command } }),
    read: (path) => ({ name: "read", args: { path } }),
    mcp: (tool, args) => ({ name: `mcp__surefoot__${tool}`, args }),
  },
};
