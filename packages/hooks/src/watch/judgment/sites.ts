import type { Config } from "@surefoot/workspace";
import type { Host } from "../../scene.js";

export type Site = keyof Config["judgment"]["sites"];

/** Every place that asks, and the highest tier that has an effect there. */
export const SITES: Readonly<Record<Site, { readonly asks: string; readonly highest: "ordering" | "routing" }>> = {
  brief: { asks: "whether the fix will change each leading file", highest: "ordering" },
  "weakened-test": { asks: "whether a change to a test makes it weaker", highest: "ordering" },
  triage: { asks: "whether each finding is worth mending", highest: "ordering" },
  foreman: { asks: "the foreman's twelve checks", highest: "routing" },
};

export interface Asker {
  readonly root: string;
  readonly dataFolder: string;
  readonly config: Config;
  readonly env: Host["env"];
  /** For a caller that has less time than the config allows. */
  readonly deadlineMs?: number;
}

/** So that no client is loaded while judgment is off. */
export const hasJudge = ({ env }: Pick<Asker, "env">): boolean => !/^(off)?$/i.test(env.SUREFOOT_JUDGE?.trim() ?? "");
