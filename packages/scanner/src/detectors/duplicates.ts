import type { IndexedFile } from "@surefoot/indexer";
import type { Draft, Place } from "../finding.js";
import type { Survey } from "../survey.js";

/** Lines that say something, and how many of them have to act. */
const MIN_LINES = 15;
const MIN_ACTING = 8;
/** Each of these is meant to stand alone, or has a twin for another platform. */
const APART = /(^|\/)(locales?|i18n|migrations?|upgrades|templates?)\/|_(windows|linux|darwin|unix|\w+bsd)\.go$/;

interface Window {
  readonly file: IndexedFile;
  readonly prints: readonly number[];
  readonly at: number;
}

/** Blocks that are the same but for their spaces and comments. All the copies of one are one finding. */
export function duplicates(survey: Survey): Draft[] {
  const [firsts, blocks] = [new Map<number, Window>(), new Map<Window, Draft & { related: Place[] }>()];
  for (const file of survey.view.files) {
    const prints = (!APART.test(file.path) && survey.of(file).prints) || [];
    for (let at = 0, free = 0; at + MIN_LINES * 2 <= prints.length; at += 2) {
      let hash = 0;
      for (let line = 0; line < MIN_LINES; line++)
        hash = (Math.imul(hash, 1_000_003) + (prints[at + line * 2] ?? 0)) & 0x3fffffff;
      const first = firsts.get(hash);
      if (!first) firsts.set(hash, { file, prints, at });
      if (!first || at < free) continue;
      let [length, acting] = [0, 0];
      const room = first.file === file ? at - first.at : Infinity;
      for (
        ;
        length < room && at + length < prints.length && prints[at + length] === first.prints[first.at + length];
        length += 2
      )
        acting += (prints[at + length] ?? 0) & 1;
      if (length < MIN_LINES * 2 || acting < MIN_ACTING) continue;
      free = at + length;
      const [line = 1, end = 1] = [first.prints[first.at + 1], first.prints[first.at + length - 1]];
      const copy = { path: file.path, line: prints[at + 1] ?? 1 };
      const message = `Lines ${line}-${end} are repeated at ${copy.path}:${copy.line}`;
      const block = blocks.get(first) ?? {
        rule: "duplicate",
        path: first.file.path,
        line,
        message,
        anchor: `${hash}`,
        related: [],
      };
      block.related.push(copy);
      blocks.set(first, block);
    }
  }
  return [...blocks.values()].map((block) => ({
    ...block,
    message: `${block.message}${block.related.length > 1 ? `, and in ${block.related.length - 1} more` : ""}.`,
  }));
}
