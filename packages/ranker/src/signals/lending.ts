import type { Inquiry } from "../inquiry.js";
import { code } from "../markdown.js";
import { add, type Scores } from "../scores.js";
import { noScores } from "./signal.js";

/** Scores that files pass to other files, with a note of who gave each the most. */
export class Loans {
  readonly values: Scores;
  readonly #largest = new Map<number, { from: number; amount: number }>();

  constructor(private readonly inquiry: Inquiry) {
    this.values = noScores(inquiry);
  }

  lend(from: number, to: number, amount: number): void {
    add(this.values, to, amount);
    if (amount > (this.#largest.get(to)?.amount ?? 0)) this.#largest.set(to, { from, amount });
  }

  /** Shares `amount` among the source files that past commits edited together with `from`. */
  lendThroughCommits(from: number, amount: number): void {
    const { view, roles } = this.inquiry;
    const commits = view.history.commits.filter(({ files }) => files.includes(from));
    const shares = new Map<number, number>();
    for (const { files } of commits) {
      const sources = files.filter((file) => roles[file] === "source");
      for (const file of sources) shares.set(file, (shares.get(file) ?? 0) + 1 / Math.sqrt(sources.length));
    }
    for (const [to, share] of shares) if (to !== from) this.lend(from, to, (amount * share) / (commits.length + 2));
  }

  /** The square roots of what each file was lent, up to 1. */
  roots(): Scores {
    return this.values.map(Math.sqrt).map((value) => Math.min(1, value));
  }

  lenderOf(file: number): string {
    return code(this.inquiry.view.files[this.#largest.get(file)?.from ?? -1]?.path ?? "");
  }
}
