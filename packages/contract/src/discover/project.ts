import { posix } from "node:path";
import { isInside } from "@surefoot/common/internal";
import type { CheckKind } from "@surefoot/workspace";
import type { Check } from "../check.js";
import { foldersUp } from "../paths.js";
import type { Snapshot } from "../snapshot.js";

/** A check as an ecosystem finds it. The rest is the same for all. */
export type Found = Pick<Check, "argv" | "why" | "report" | "lists" | "fix" | "optional"> & {
  readonly kind: CheckKind;
};

/** What is installed. This may choose how a check is started, but never whether it exists. */
export interface Machine {
  hasProgram(name: string): boolean;
  /** Whether the checkout has this path, ignored or not. */
  hasPath(path: string): boolean;
}

/** One folder of the base. */
export class Project {
  constructor(
    readonly base: Snapshot,
    readonly folder: string,
    readonly machine: Machine,
  ) {}

  path(name: string): string {
    return posix.join(this.folder, name);
  }

  /** The first of these files that it has. */
  first(...names: string[]): string | undefined {
    return names.map((name) => this.path(name)).find((path) => this.base.files.has(path));
  }

  /** The same, here or in a folder above. */
  nearest(...names: string[]): string | undefined {
    return this.andAbove()
      .map((project) => project.first(...names))
      .find(Boolean);
  }

  andAbove(): Project[] {
    return foldersUp(this.folder).map((folder) => new Project(this.base, folder, this.machine));
  }

  text(name: string): string {
    return this.base.text(this.path(name));
  }

  holds(pattern: RegExp): boolean {
    return this.base.paths.some((path) => isInside(path, this.folder) && pattern.test(path));
  }

  /** Whether the repository's CI or commit hooks run a command. */
  isUsedInCi(command: RegExp): boolean {
    return this.base.paths.some((path) => CI_FILE.test(path) && command.test(this.base.text(path)));
  }
}

export const CI_FILE =
  /^(\.github\/workflows\/[^/]+\.ya?ml|\.gitlab-ci\.yml|\.circleci\/config\.yml|\.pre-commit-config\.yaml)$/;
