import { chunks, titleChunk } from "./chunks.js";
import { mainLanguage, narrow, oftenFixed } from "./habits.js";
import { commitMessages } from "./history.js";
import { messages } from "./messages.js";
import { definedMembers, definedNames, nameWords } from "./names.js";
import { coChange, folder, imported, linked } from "./neighbours.js";
import { path } from "./path.js";
import { failingFrame, namedFiles, namedModules, stackFrames } from "./places.js";
import type { Signal } from "./signal.js";
import { subject } from "./subject.js";
import { testHistory, testNames } from "./tests.js";
import { keyWords, opening, rareWords, text } from "./text.js";

/** In the order they are measured, which is also the order in which their reasons are given. */
export const SIGNALS: readonly Signal[] = [
  namedFiles,
  stackFrames,
  failingFrame,
  namedModules,
  messages,
  definedNames,
  definedMembers,
  text,
  opening,
  keyWords,
  rareWords,
  chunks,
  titleChunk,
  nameWords,
  path,
  commitMessages,
  testNames,
  testHistory,
  subject,
  coChange,
  imported,
  linked,
  folder,
  mainLanguage,
  oftenFixed,
  narrow,
];
