/** The build settings that every library shares. */
export const library = {
  entry: ["src/index.ts"],
  format: "esm",
  target: "node20",
  dts: true,
  clean: true,
  silent: true,
  removeNodeProtocol: false,
};

/** A private package's types are its sources, which spares the slowest part of a build. */
export const privateLibrary = { ...library, dts: false };
