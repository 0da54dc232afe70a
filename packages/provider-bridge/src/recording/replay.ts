import { SurefootError } from "@surefoot/common";
import { DRIVERS } from "../drivers/all.js";
import type { DriverEvent } from "../drivers/driver.js";
import { Exchange } from "../drivers/exchange.js";
import type { Recording } from "./frames.js";

/** All that a build makes of a recording. */
export interface Projection {
  readonly argv: readonly string[];
  /** What the driver would write to the agent. */
  readonly sent: readonly unknown[];
  readonly events: readonly DriverEvent[];
}

/** Runs the driver against the recorded agent. Nothing is started or written. Throws `BAD_RECORDING`. */
export async function replay({ header, frames }: Recording): Promise<Projection> {
  const driver = DRIVERS.find(({ id }) => id === header.driver);
  if (!driver)
    throw new SurefootError("BAD_RECORDING", `This build has no driver named ${header.driver}.`, {
      hint: "Replay it with the build that recorded it.",
    });
  const [sent, events]: [unknown[], DriverEvent[]] = [[], []];
  const exchange = await Exchange.open(driver, header.job, {
    send: ({ json, text, end }) => void (end || sent.push(json ?? text)),
    emit: (event) => void events.push(event),
  });
  const last = frames.findIndex(({ from }) => from === "process");
  for (const frame of last < 0 ? frames : frames.slice(0, last + 1)) await exchange.take(frame);
  if (last < 0) await exchange.take({ from: "process", status: null });
  // As it would be read back from a file, so that a missing field equals an undefined one.
  return JSON.parse(
    JSON.stringify({
      argv: driver.launch(header.job, { root: header.job.cwd, home: "~", env: {} }).argv,
      sent,
      events,
    }),
  );
}
