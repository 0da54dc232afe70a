/** Turns texts into vectors of one length, in order. */
export type Embed = (texts: readonly string[], signal?: AbortSignal) => Promise<Float32Array[]>;
