/** What the instruments write, one to a line. `file` is absolute. */
export type TestEvent =
  | { event: "begin"; runner: string }
  /** With no name, a file has started, and `done` says when it has finished. */
  | { event: "start"; file: string; name?: string }
  | { event: "done"; file: string }
  | { event: "result"; file: string; name: string; status: "passed" | "failed" | "skipped" | "flaky"; message?: string }
  /** A failure outside any test. */
  | { event: "error"; file?: string; message: string }
  /** Where one of the project's own packages was loaded from. */
  | { event: "import"; name: string; file: string }
  | { event: "end" };

/** What they are told, in `settings.json` beside them. */
export interface InstrumentSettings {
  readonly events: string;
  readonly root: string;
  readonly only: { readonly files: readonly string[]; readonly titles?: readonly string[] } | null;
  /** The project's own Python packages. */
  readonly packages: readonly string[];
}
