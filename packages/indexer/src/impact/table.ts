import type { EdgeKind } from "../graph/graph.js";

export const CHANGE_KINDS = [
  "signature",
  "behaviour",
  "remove",
  "rename",
  "add_field",
  "schema",
  "config",
  "route",
] as const;
export type ChangeKind = (typeof CHANGE_KINDS)[number];

/** `undetermined` is the verdict of every edge that is not resolved, whatever the table says. */
export type ImpactVerdict = "breaking" | "affected" | "compatible" | "undetermined";

/** The kinds of edge that a consumer can have. The three declared links share the column `spells`. */
type Column = Exclude<EdgeKind, "contains" | "tests" | "config" | "route" | "schema"> | "spells";
type Cell = readonly [verdict: ImpactVerdict, migration: string | null];

const breaking = (migration: string): Cell => ["breaking", migration];
const affected = (migration: string): Cell => ["affected", migration];
const COMPATIBLE: Cell = ["compatible", null];
const PASSES_ON = { imports: COMPATIBLE, "re-exports": COMPATIBLE };

const TABLE: Record<ChangeKind, Record<Column, Cell>> = {
  signature: {
    ...PASSES_ON,
    calls: breaking("Update the arguments, and the use of the result."),
    references: affected("Check that whatever calls it through this fits the new signature."),
    extends: breaking("Match the new signature."),
    implements: breaking("Match the new signature."),
    spells: affected("Check what it sends and expects."),
  },
  behaviour: {
    ...PASSES_ON,
    calls: affected("Check that it still gets what it relies on."),
    references: affected("Check that it still gets what it relies on."),
    extends: affected("Check that what it inherits or overrides still fits."),
    implements: affected("Check that it still keeps the contract."),
    spells: affected("Check that it still gets what it relies on."),
  },
  remove: {
    imports: breaking("Remove the import."),
    "re-exports": breaking("Remove the re-export."),
    calls: breaking("Replace or remove the call."),
    references: breaking("Replace or remove the use."),
    extends: breaking("Stop relying on it as a base."),
    implements: breaking("Stop implementing it."),
    spells: breaking("Replace or remove the use."),
  },
  rename: {
    imports: breaking("Import the new name."),
    "re-exports": breaking("Re-export the new name, or keep the old one as an alias."),
    calls: breaking("Call the new name."),
    references: breaking("Use the new name."),
    extends: breaking("Use the new name."),
    implements: breaking("Use the new name."),
    spells: breaking("Spell the new name."),
  },
  add_field: {
    ...PASSES_ON,
    calls: affected("Supply the field, if it is required."),
    references: affected("Supply the field where this builds a value, if it is required."),
    extends: affected("Check that the field clashes with none of its own."),
    implements: breaking("Add the field."),
    spells: affected("Check that it lists the new column where it must."),
  },
  schema: {
    ...PASSES_ON,
    calls: breaking("Build the new shape, and migrate stored data."),
    references: breaking("Read and write the new shape, and migrate stored data."),
    extends: affected("Check that its own fields still fit."),
    implements: breaking("Match the new shape."),
    spells: breaking("Update the query or the access, and migrate stored data."),
  },
  config: {
    ...PASSES_ON,
    calls: affected("Check it with the new setting."),
    references: affected("Check it with the new setting."),
    extends: affected("Check it with the new setting."),
    implements: affected("Check it with the new setting."),
    spells: affected("Read the new key or value, and update each deployment's settings."),
  },
  route: {
    ...PASSES_ON,
    calls: affected("Check that it fits the new route."),
    references: affected("Check that it fits the new route."),
    extends: affected("Check that it fits the new route."),
    implements: affected("Check that it fits the new route."),
    spells: breaking("Request the new route, or keep the old one as a redirect."),
  },
};

export function lookUp(change: ChangeKind, edge: EdgeKind): { verdict: ImpactVerdict; migration: string | null } {
  const row: Partial<Record<string, Cell>> = TABLE[change];
  const [verdict, migration] = row[edge] ?? TABLE[change].spells;
  return { verdict, migration };
}
