import { redactSecrets } from "@surefoot/common";
import type { State } from "./backend.js";

const CUT = " […]";

const withTexts = <T>(value: T, change: (text: string) => string): T =>
  JSON.parse(JSON.stringify(value, (_, inner) => (typeof inner === "string" ? change(inner) : inner)));

/** Texts are cut well past the limit first, so that no secret is cut before it is found. */
export const redacted = <T>(value: T, limit: number): T =>
  withTexts(value, (text) => redactSecrets(text.slice(0, limit * 4)));

/** Cuts the longest texts until its JSON has at most this many bytes. `undefined` if that cannot be done. */
export function fitted(state: State, bytes: number): State | undefined {
  for (let most = bytes; most >= 20; most = Math.floor(most * 0.8)) {
    // With no half of a character left at the end, which a server may refuse.
    const cut = withTexts(state, (text) =>
      text.length > most ? text.slice(0, most).replace(/[\ud800-\udbff]$/, "") + CUT : text,
    );
    if (Buffer.byteLength(JSON.stringify(cut)) <= bytes) return cut;
  }
  return undefined;
}
