/** With separators of thousands. `toLocaleString` would first load tables that take longer than most commands. */
export const whole = (number: number): string => String(Math.round(number)).replace(/\B(?=(\d{3})+$)/g, ",");
export const count = (number: number, noun: string): string => `${whole(number)} ${noun}${number === 1 ? "" : "s"}`;
export const percent = (share: number | null): string => (share === null ? "" : `${Math.round(share * 100)}%`);
export const money = (dollars: number | null): string =>
  dollars === null ? "unknown" : `$${dollars.toFixed(dollars > 0 && dollars < 0.1 ? 4 : 2)}`;
/** A git id, as git abbreviates it. */
export const short = (id: string): string => id.slice(0, 7);
