/** The part of a Makefile that bears on some targets: the rules that they lead to, and all that is not a plain rule. */
export function rulesBehind(text: string, targets: readonly string[]): string {
  const blocks = text
    .replace(/^#.*/gm, "")
    .split(/\n(?=[^\t\n])/)
    .map((block) => block.replace(/\n\s*$/gm, "").trim())
    .filter((block) => block && !block.startsWith(".PHONY"));
  const namesOf = (block: string): string[] | undefined =>
    /^(\w[\w ./-]*)::?(?!=)/.exec(block)?.[1]?.trim().split(/ +/);
  const reached = new Set(blocks.filter((block) => namesOf(block)?.some((name) => targets.includes(name)) ?? true));
  for (const block of reached) {
    const words = new Set(block.match(/[\w./-]+/g));
    for (const other of blocks) if (namesOf(other)?.some((name) => words.has(name))) reached.add(other);
  }
  return blocks.filter((block) => reached.has(block)).join("\n");
}
