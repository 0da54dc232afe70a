import { SurefootError } from "@surefoot/common";
import { type Request, type Response, SLOW } from "./server/slow.js";

export default async function answer({ name, place, input }: Request): Promise<Response> {
  try {
    return { value: await SLOW[name](place, input as never) };
  } catch (error) {
    if (error instanceof SurefootError) return { code: error.code, message: error.message, hint: error.hint };
    throw error;
  }
}
