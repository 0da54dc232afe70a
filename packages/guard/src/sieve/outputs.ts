import type { ToolCall } from "@surefoot/common";
import type { Footprint } from "../footprint.js";
import { asksForWhole } from "../rules/whole.js";

/** What a call prints. Only a `log` or a `listing` may be shortened: file contents and diffs are `verbatim`. */
export function outputKind(call: ToolCall, { shown, partial }: Footprint): "log" | "listing" | "verbatim" {
  const isExact = shown.some(
    (content) =>
      content.kind === "file" ||
      (content.kind === "listing" && content.isExact) ||
      (content.kind === "verbatim" && (content.text?.length ?? Infinity) > 200),
  );
  if (isExact || partial || asksForWhole(call)) return "verbatim";
  if (shown.some(({ kind }) => kind === "log")) return "log";
  return shown.some(({ kind }) => kind === "listing") ? "listing" : "verbatim";
}

const CHECKS =
  /^((npm|pnpm|yarn|bun)( run)? (t|test|build|lint|check|typecheck|type-check)\b|(go|cargo) (test|build|vet|check|clippy|nextest)\b|python[\d.]* -m (pytest|unittest|mypy)\b|node --test\b|(pytest|tox|mypy|vitest|jest|mocha|tsc|eslint|mvn|gradlew?|ctest|rspec|phpunit)( |$)|make (test|check|build|lint)\b)/;

/** Whether it is one command that builds or tests, and then ends. */
export function isCheck(call: ToolCall, footprint: Footprint): boolean {
  const line = footprint.runs.at(-1)?.join(" ") ?? "";
  const mayStay = call.kind !== "shell" || call.background || /watch|serve|\bdev\b|--ui\b|--pdb| -w\b/.test(line);
  return footprint.plain && !mayStay && outputKind(call, footprint) === "log" && CHECKS.test(line);
}
