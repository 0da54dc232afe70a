import { redactSecrets } from "@surefoot/common";
import Slugger from "github-slugger";
import MarkdownIt from "markdown-it";

export interface Page {
  /** Those with no scheme, as they are written. */
  readonly links: readonly { readonly target: string; readonly line: number }[];
  readonly anchors: readonly string[];
  /** The spans and lines of code that could be a path or start a script. */
  readonly code: readonly { readonly text: string; readonly line: number }[];
  /** A site's generator will read it, and has its own idea of links. */
  readonly hasFrontMatter: boolean;
}

const FRONT_MATTER = /^(---|\+\+\+)\n[\s\S]*?\n\1\n/;
const parser = new MarkdownIt({ html: true });
parser.normalizeLink = (link) => link;

export function pageOf(whole: string, wantsCode: boolean): Page {
  const text = whole.replace(FRONT_MATTER, (matter) => matter.replace(/./g, ""));
  const [lines, slugger, tokens] = [text.split("\n"), new Slugger(), parser.parse(text, {})];
  const page = { links: [] as Page["links"][number][], anchors: [] as string[], code: [] as Page["code"][number][] };
  // MyST labels.
  page.anchors.push(...(text.match(/(?<=^\()[\w.-]+(?=\)=$)/gm) ?? []).map((label) => label.replace(/[._]/g, "-")));
  let start = 0;
  /** The parser knows only where a block starts. A reference's target is written somewhere else. */
  const lineOf = (piece: string): number => {
    const at = lines.findIndex((line, place) => place >= start && line.includes(piece));
    return (at < 0 ? start : at) + 1;
  };
  const addLink = (target: unknown): void => {
    if (typeof target === "string" && target && !/^([a-z][\w+.-]*:|\/\/)/i.test(target))
      page.links.push({ target: redactSecrets(target), line: lineOf(target) });
  };
  for (const [at, block] of tokens.entries()) {
    start = block.map?.[0] ?? start;
    if (block.type === "fence" && wantsCode && /^(|sh|bash|shell|console|zsh)$/.test(block.info))
      page.code.push(
        ...block.content.split("\n").map((line, place) => ({ text: redactSecrets(line), line: start + place + 2 })),
      );
    if (tokens[at - 1]?.type === "heading_open") {
      const title =
        block.children
          ?.flatMap(({ type, content }) => (type === "text" || type === "code_inline" ? content : []))
          .join("") ?? "";
      page.anchors.push(slugger.slug(title), ...(/\{:? ?#([\w-]+) ?\}/.exec(title)?.slice(1) ?? []));
    }
    for (const token of block.children ?? [block]) {
      addLink(token.attrGet("href") ?? token.attrGet("src"));
      if (token.type === "code_inline" && wantsCode)
        page.code.push({ text: redactSecrets(token.content), line: lineOf(token.content) });
      const html = token.type.startsWith("html_") ? token.content.replace(/<!--.*?-->/gs, "") : "";
      for (const [, name, value = ""] of html.matchAll(/\s(id|name|href|src)=["']?([^"'\s>]+)/g))
        if (name === "id" || name === "name") page.anchors.push(value);
        else addLink(value);
    }
  }
  return { ...page, hasFrontMatter: text !== whole };
}
