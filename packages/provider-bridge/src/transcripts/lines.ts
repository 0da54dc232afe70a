import { readSync } from "node:fs";

/** A longer line is passed over. No model's answer comes near it. */
const MAX_LINE_BYTES = 16 * 2 ** 20;
const READ_BYTES = 2 ** 18;
const LINE_FEED = 10;

let spare: Buffer | undefined;

/**
 * Gives each line from `start` on, or `null` for one that is too long. `end` is the offset after it, or `null` for a last
 * line with no line end. The bytes hold only during the call. Node's own readline would decode every line, and hold any.
 */
export function eachLine(file: number, start: number, take: (line: Buffer | null, end: number | null) => void): void {
  const buffer = spare ?? Buffer.allocUnsafeSlow(MAX_LINE_BYTES);
  spare = undefined;
  let [position, held, isTooLong] = [start, 0, false];
  for (;;) {
    const count = readSync(file, buffer, held, Math.min(READ_BYTES, buffer.length - held), position);
    if (count === 0) break;
    position += count;
    const bytes = buffer.subarray(0, held + count);
    let from = 0;
    for (let to = bytes.indexOf(LINE_FEED, held); to >= 0; to = bytes.indexOf(LINE_FEED, from)) {
      take(isTooLong ? null : bytes.subarray(from, to), position - bytes.length + to + 1);
      [from, isTooLong] = [to + 1, false];
    }
    held = from > 0 ? bytes.copy(buffer, 0, from) : bytes.length;
    if (held === buffer.length) [held, isTooLong] = [0, true];
  }
  if (held > 0 || isTooLong) take(isTooLong ? null : buffer.subarray(0, held), null);
  spare = buffer;
}
