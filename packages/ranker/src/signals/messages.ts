import { raise } from "../scores.js";
import { noScores, type Signal } from "./signal.js";

/** Files with a string literal that the text quotes, such as an error's message. */
export const messages: Signal = {
  name: "messages",
  scale: "absolute",
  measure(inquiry) {
    const values = noScores(inquiry);
    for (const { file, strength } of inquiry.quoted.values()) raise(values, file, strength);
    return { values, reason: () => "has a message that the text quotes" };
  },
};
