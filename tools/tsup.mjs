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
