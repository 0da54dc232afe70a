import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { shellWord } from "@surefoot/common/internal";
import { LAUNCHER } from "@surefoot/provider-bridge/internal";
import type { Host } from "../scene.js";

export function launcherPath({ home }: Host): string {
  return join(home, LAUNCHER);
}

/** It needs nothing on PATH, so a project's own Node is never the one that runs Surefoot. */
export function launcherText(
  { self, data }: Host,
  head = "# Written by `surefoot wire`, and removed by `surefoot uninstall`.",
): string {
  return `#!/bin/sh
${head}
if ${self.map((path) => `[ -f ${shellWord(path)} ]`).join(" && ")}; then
  [ -n "$SUREFOOT_DATA" ] || export SUREFOOT_DATA=${shellWord(data)}
  # These are meant for the project's own Node.
  unset NODE_OPTIONS
  # Node reads these certificates before it does anything, and Surefoot opens no connection.
  unset NODE_EXTRA_CA_CERTS
  exec ${self.map(shellWord).join(" ")} "$@"
fi
[ "$1" = hook ] && exit 0
echo "Surefoot, or its Node, has moved. Run surefoot wire --apply again." >&2
exit 2
`;
}

export function installedLauncher(host: Host): string | null {
  return existsSync(launcherPath(host)) ? readFileSync(launcherPath(host), "utf8") : null;
}
