// An entry point of its own, so that a hook loads no driver.
export { DRIVERS } from "./drivers/all.js";
export type { Channel, Spawn } from "./drivers/channel.js";
export type { Driver, DriverEvent, Ending, Job, Tokens } from "./drivers/driver.js";
export { type Session, type SessionOptions, startSession } from "./drivers/session.js";
export { formatRecording, parseRecording, type Recording } from "./recording/frames.js";
export { type Allowance, checkParity, type Difference, type Parity } from "./recording/parity.js";
export { type RedactOptions, redactRecording } from "./recording/redact.js";
export { type Projection, replay } from "./recording/replay.js";
