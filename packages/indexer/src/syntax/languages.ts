const EXTENSIONS = {
  typescript: "ts mts cts",
  tsx: "tsx",
  javascript: "js mjs cjs jsx",
  python: "py pyi pyw",
  go: "go",
  rust: "rs",
  java: "java",
  c: "c",
  // A .h file may be either language, and the C++ grammar reads both.
  cpp: "cc cpp cxx c++ h hh hpp hxx h++ ipp inl",
  csharp: "cs",
  ruby: "rb rake gemspec",
  php: "php phtml",
} as const;

/** A language with a grammar, or `text` for everything else. */
export type Language = Parsed | "text";
export type Parsed = keyof typeof EXTENSIONS;

const BY_EXTENSION = new Map(
  Object.entries(EXTENSIONS).flatMap(([language, list]) =>
    list.split(" ").map((extension) => [extension, language as Language] as const),
  ),
);

export function languageOf(path: string): Language {
  const dot = path.lastIndexOf(".");
  return (dot > 0 && BY_EXTENSION.get(path.slice(dot + 1).toLowerCase())) || "text";
}

/** Languages of one family can use each other's definitions. */
export type Family = Exclude<Language, "typescript" | "tsx" | "cpp">;

export function familyOf(language: Language): Family {
  if (language === "typescript" || language === "tsx") return "javascript";
  return language === "cpp" ? "c" : language;
}
