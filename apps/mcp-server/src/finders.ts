import { type Finder, openFinder } from "@surefoot/ranker/finder";
import type { Workspace } from "@surefoot/workspace";

/** Each holds a thread and an index in memory. */
const MAX_OPEN = 3;

/** The finders of the repositories that were asked about last. */
export class Finders {
  readonly #open = new Map<string, Finder>();

  of(workspace: Workspace): Finder {
    const key = `${workspace.id} ${workspace.root}`;
    const finder = this.#open.get(key) ?? openFinder(workspace);
    this.#open.delete(key);
    this.#open.set(key, finder);
    for (const [oldest, other] of [...this.#open].slice(0, -MAX_OPEN)) {
      this.#open.delete(oldest);
      void other.close();
    }
    return finder;
  }

  async close(): Promise<void> {
    await Promise.all([...this.#open.values()].map((finder) => finder.close()));
  }
}
