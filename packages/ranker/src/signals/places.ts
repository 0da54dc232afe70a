import type { Located } from "../locate-places.js";
import { addWeighted, raise, sum } from "../scores.js";
import { noScores, type Signal } from "./signal.js";

/** The more files a text names, the less it says about each. */
function mentioned(name: string, kind: Located["kind"], reason: string): Signal {
  return {
    name,
    scale: "absolute",
    nominates: true,
    measure(inquiry) {
      const values = noScores(inquiry);
      for (const found of inquiry.located) if (found.kind === kind) raise(values, found.file, found.certainty);
      const crowd = Math.sqrt(Math.max(1, sum(values)));
      return { values: addWeighted(noScores(inquiry), values, 1 / crowd), reason: () => reason };
    },
  };
}

/** Files that the text names, or links to. */
export const namedFiles = mentioned("namedFiles", "path", "named in the text");

/** Modules that the text names with dots or colons, such as `app.models.user`. */
export const namedModules = mentioned("namedModules", "module", "its module is named in the text");

/** Files in a stack trace. The nearer to where it failed, the more they count. */
export const stackFrames: Signal = {
  name: "stackFrames",
  scale: "absolute",
  nominates: true,
  measure(inquiry) {
    const values = noScores(inquiry);
    const frames = inquiry.located.filter(({ kind }) => kind === "frame");
    let depth = 0;
    for (const { file, certainty } of frames) {
      raise(values, file, certainty / (1 + depth / 2));
      if (inquiry.roles[file] === "source") depth += certainty;
    }
    return {
      values,
      reason: (file) => `in the stack trace at line ${frames.find((frame) => frame.file === file)?.place.line}`,
    };
  },
};

/** The source file in which a stack trace ends. */
export const failingFrame: Signal = {
  name: "failingFrame",
  scale: "absolute",
  measure(inquiry) {
    const values = noScores(inquiry);
    const innermost = inquiry.located.find(({ kind, file }) => kind === "frame" && inquiry.roles[file] === "source");
    if (innermost) values[innermost.file] = innermost.certainty;
    return { values };
  },
};
