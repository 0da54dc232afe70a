import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { objectIn } from "../shared/payload.js";
import type { Launch } from "./driver.js";

/** Each call gives what is picked from the whole lines that have been added since the last. */
export function follower({ find, pick }: NonNullable<Launch["follows"]>): () => object[] {
  let [path, offset]: [string | undefined, number] = [undefined, 0];
  return () => {
    path ??= find();
    if (!path) return [];
    const file = openSync(path, "r");
    try {
      const bytes = Buffer.alloc(Math.max(0, fstatSync(file).size - offset));
      readSync(file, bytes, { position: offset });
      const whole = bytes.subarray(0, bytes.lastIndexOf("\n") + 1);
      offset += whole.length;
      return whole
        .toString()
        .split("\n")
        .flatMap((line) => pick(objectIn(line)) ?? []);
    } finally {
      closeSync(file);
    }
  };
}
