import { SurefootError } from "@surefoot/common";

export function checkWholeNumber(name: string, value: number, least: number): void {
  if (Number.isInteger(value) && value >= least) return;
  throw new SurefootError("BAD_OPTION", `${name} cannot be ${value}.`, {
    hint: `Give a whole number of at least ${least}.`,
  });
}
