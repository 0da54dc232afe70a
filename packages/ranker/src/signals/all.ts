import { chunks, titleChunk } from "./chunks.js";
import { coChange } from "./co-change.js";
import { commitMessages } from "./history.js";
import { definedMembers, definedNames, nameWords } from "./names.js";
import { path } from "./path.js";
import { namedFiles, namedModules, stackFrames } from "./places.js";
import type { Signal } from "./signal.js";
import { subject } from "./subject.js";
import { testHistory, testNames } from "./tests.js";
import { rareWords, text, title } from "./text.js";

/** In the order they are measured, which is also the order in which their reasons are given. */
export const SIGNALS: readonly Signal[] = [
  namedFiles,
  stackFrames,
  namedModules,
  definedNames,
  definedMembers,
  text,
  title,
  rareWords,
  chunks,
  titleChunk,
  nameWords,
  path,
  commitMessages,
  testNames,
  testHistory,
  coChange,
  subject,
];
