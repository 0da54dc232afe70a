import { execFileSync } from "node:child_process";
import { outermostFirst, type Rule } from "./view.js";

const quoted = (path: string): string => `"${path.replace(/["\\]/g, "\\$&")}"`;

/**
 * The profile for `sandbox-exec`, in which a later rule overrides an earlier. macOS has no private loopback, so the
 * ports in `closed` are denied one by one.
 */
export function seatbeltProfile(rules: readonly Rule[], closed: readonly number[]): string {
  const files = outermostFirst(rules).flatMap(({ path, access }) => {
    const place = `(subpath ${quoted(path)})`;
    if (access === "write") return [`(allow file-read-data file-write* ${place})`, `(allow network* ${place})`];
    return [`(${access === "read" ? "allow" : "deny"} file-read-data ${place})`, `(deny file-write* ${place})`];
  });
  return [
    "(version 1)",
    "(allow default)",
    "(deny file-write* network* appleevent-send lsopen job-creation)",
    '(allow file-write-data file-write-mode (subpath "/dev"))',
    '(deny mach-lookup (global-name "com.apple.SecurityServer") (global-name "com.apple.pasteboard.1"))',
    "(deny signal)",
    "(allow signal (target same-sandbox))",
    '(allow network-bind network-inbound (local ip "localhost:*"))',
    '(allow network-outbound (remote ip "localhost:*"))',
    ...closed.map((port) => `(deny network-outbound (remote ip "localhost:${port}"))`),
    ...files,
  ].join("\n");
}

/** The TCP ports that programs on this Mac listen on now. */
export function listeningPorts(): number[] {
  const table = execFileSync("/usr/sbin/netstat", ["-an", "-p", "tcp"], { encoding: "utf8" });
  return [...new Set([...table.matchAll(/\.(\d+) +\*\.\* +LISTEN/g)].map(([, port]) => Number(port)))];
}
