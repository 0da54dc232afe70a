import type { Signal } from "./signal.js";

/** The kind of file that the text is about: source that defines something, unless the title points elsewhere. */
export const subject: Signal = {
  name: "subject",
  scale: "absolute",
  measure({ view, roles, standing }) {
    const values = view.files.map(({ index, language, definitions }) => {
      const definesNothing = roles[index] === "source" && language !== "text" && definitions === 0;
      return standing[index] === 1 && !definesNothing ? 1 : 0;
    });
    return { values: new Float32Array(values) };
  },
};
