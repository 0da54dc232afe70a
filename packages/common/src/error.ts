/** The one error that Surefoot throws on purpose: `message` says what was found, `hint` what to do next. */
export class SurefootError extends Error {
  override readonly name = "SurefootError";
  /** Stable across releases, for programs to branch on. */
  readonly code: string;
  readonly hint: string;

  constructor(code: string, message: string, options: { hint: string; cause?: unknown }) {
    super(message, options);
    this.code = code;
    this.hint = options.hint;
  }

  /** The CLI has a copy of this class in its bundle, as does a package that is installed beside it. */
  static override [Symbol.hasInstance](value: unknown): value is SurefootError {
    return value instanceof Error && value.name === "SurefootError";
  }
}
