/** A redacted recording, less what a fixture should not hold: the vendor's own prompts and help, and this run's folders. */
export function asFixture(recording) {
  const plain = (name, value) => (name === "description" || name === "sections" ? undefined : value);
  const lines = recording.trimEnd().split("\n");
  const text = lines.map((line) => `${JSON.stringify(JSON.parse(line, plain))}\n`).join("");
  return text.replace(/[/-]tmp[/-]surefoot-test-\w+/g, "/data").replace(/\/tmp\//g, "/scratch/");
}
