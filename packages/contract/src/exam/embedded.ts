// Tests that are written inside source files, other than Rust's test items: doctests, and vitest's in-source blocks.

interface Kind {
  readonly files: RegExp;
  readonly block: RegExp;
  /** The name of what a block is about, from the text before it and the text after. */
  owner(before: string, after: string): string;
}

const KINDS: readonly Kind[] = [
  {
    files: /\.py$/,
    block: /^[ \t]*>>> .*(?:\n(?![ \t]*(?:$|"""|''')).*)*/gm,
    owner: (before) => [...before.matchAll(/^[ \t]*(?:async )?(?:def|class) (\w+)/gm)].at(-1)?.[1] ?? "",
  },
  {
    files: /\.rs$/,
    block: /^[ \t]*\/\/[/!] ?```.*\n(?:[ \t]*\/\/[/!].*\n)*?[ \t]*\/\/[/!] ?```$/gm,
    owner: (_, after) =>
      /^(?![ \t]*\/\/).*?\b(?:fn|struct|enum|trait|mod|type|const|static) (\w+)/m.exec(after)?.[1] ?? "",
  },
  { files: /\.[cm]?[jt]sx?$/, block: /^if \(import\.meta\.vitest\) \{(?:.*\}$|[\s\S]*?^\})/gm, owner: () => "" },
];

/** `source` with each such test as `exam` has it. One that only one of them has is left as it is. */
export function withEmbeddedTests(path: string, source: string, exam: string): string {
  const kind = KINDS.find(({ files }) => files.test(path));
  if (!kind) return source;
  const blocksOf = (text: string) =>
    [...text.matchAll(kind.block)].map(({ 0: block, index }) => ({
      ...{ block, index, bare: block.replace(/\s+/g, "") },
      owner: kind.owner(text.slice(0, index), text.slice(index + block.length)),
    }));
  const [own, theirs] = [blocksOf(source), blocksOf(exam)];
  const gone = theirs.filter(({ bare }) => !own.some((one) => one.bare === bare));
  const swaps = own
    .filter(({ bare }) => !theirs.some((one) => one.bare === bare))
    .flatMap((now) => {
      const at = gone.findIndex(({ owner }) => owner === now.owner);
      return at < 0 ? [] : { now, old: gone.splice(at, 1)[0]?.block ?? "" };
    });
  return swaps.reduceRight(
    (text, { now, old }) => text.slice(0, now.index) + old + text.slice(now.index + now.block.length),
    source,
  );
}
