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
}
