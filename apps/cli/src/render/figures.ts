/** With separators of thousands. */
export const whole = (number: number): string => String(Math.round(number)).replace(/\B(?=(\d{3})+$)/g, ",");
export const percent = (share: number | null): string => (share === null ? "" : `${Math.round(share * 100)}%`);
export const money = (dollars: number | null): string =>
  dollars === null ? "unknown" : `$${dollars.toFixed(dollars > 0 && dollars < 0.1 ? 4 : 2)}`;

/** A heading and rows. The columns in `right` are aligned to the right. */
export function table(rows: readonly (readonly string[])[], right: readonly number[]): string {
  const widthOf = (at: number): number => rows.reduce((most, row) => Math.max(most, row[at]?.length ?? 0), 0);
  const widths = rows[0]?.map((_, at) => widthOf(at)) ?? [];
  const padded = (cell: string, at: number): string =>
    cell[right.includes(at) ? "padStart" : "padEnd"](widths[at] ?? 0);
  return rows.map((row) => row.map(padded).join("  ").trimEnd()).join("\n");
}
