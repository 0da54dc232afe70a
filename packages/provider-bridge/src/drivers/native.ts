import { field, textIn } from "../shared/payload.js";
import type { Driver, DriverEvent } from "./driver.js";

const KINDS: readonly DriverEvent["kind"][] = ["started", "text", "tool", "tool-end", "usage", "warning"];

/**
 * For a tool loop that the caller runs itself, behind its own `spawn`. It reads `{prompt}`, `{steer}` and `{cancel}`,
 * and prints `{event}`. Other lines, such as its traffic with the model, are only recorded.
 */
export const native: Driver = {
  id: "native",
  title: "The native worker",
  vendor: null,
  can: { steer: true, hooks: false, usage: true },
  login: "Put the endpoint's key in SUREFOOT_MODEL_KEY.",
  launch: () => ({ argv: [] }),
  converse({ prompt }, link) {
    link.send({ prompt });
    return {
      receive(message) {
        const event = field(message, "event") as DriverEvent;
        const kind = textIn(event, "kind");
        if (kind && event.kind === "ended") link.finish(event.ending, textIn(event, "message"));
        else if (kind && event.kind !== "ended" && KINDS.includes(event.kind)) link.emit(event);
      },
      steer: (steer) => link.send({ steer }),
      interrupt: () => link.send({ cancel: true }),
    };
  },
};
