import { printable } from "@surefoot/common";

const BAR_WIDTH = 24;
/** Work that ends sooner than this shows no progress at all. */
const PATIENCE_MS = 500;

/** Milliseconds since the process started. */
export const elapsed = (): number => Math.round(process.uptime() * 1000);

/** What a command says on stderr while it works: a bar on a terminal, and an occasional line elsewhere. */
export class Progress {
  #nextDraw = PATIENCE_MS;
  #barShown = false;

  constructor(private readonly level: "quiet" | "normal" | "verbose") {}

  step(label: string, done: number, total: number): void {
    if (this.level === "quiet" || elapsed() < this.#nextDraw) return;
    const { isTTY, columns } = process.stderr;
    const live = isTTY && process.env.TERM !== "dumb";
    this.#nextDraw = elapsed() + (live ? 80 : 15_000);
    const filled = Math.round((BAR_WIDTH * done) / Math.max(1, total));
    const bar = `${label} ${"█".repeat(filled)}${"░".repeat(BAR_WIDTH - filled)} ${done}/${total}`;
    process.stderr.write(live ? `\r${bar.slice(0, (columns || 80) - 1)}\x1b[K` : `${label} ${done}/${total}\n`);
    this.#barShown = live;
  }

  /** What is going on now: one line that is rewritten on a terminal, and a line for each elsewhere. */
  doing(text: string): void {
    if (this.level === "quiet") return;
    const { isTTY, columns } = process.stderr;
    this.#barShown = isTTY && process.env.TERM !== "dumb";
    const line = printable(text, { oneLine: true });
    process.stderr.write(this.#barShown ? `\r${line.slice(0, (columns || 80) - 1)}\x1b[K` : `${line}\n`);
  }

  note(text: string): void {
    if (this.level === "quiet") return;
    this.clear();
    process.stderr.write(`${printable(text)}\n`);
  }

  /** A note for `-v` alone. */
  detail(text: string): void {
    if (this.level === "verbose") this.note(text);
  }

  clear(): void {
    if (this.#barShown) process.stderr.write("\r\x1b[K");
    this.#barShown = false;
  }
}
