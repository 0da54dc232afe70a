import { existsSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { field, listIn, objectIn, textIn, textsIn } from "../../shared/payload.js";
import { entriesOf, filesUnder } from "../../transcripts/files.js";
import { call, prompt, result, tool } from "../../transcripts/items.js";
import type { Item, Scribe } from "../../transcripts/scribe.js";
import { TOOLS } from "./dialect.js";
import { TOKENS } from "./tokens.js";

const textOf = (path: string): string => (existsSync(path) ? readFileSync(path, "utf8").trim() : "");

function rootOf(project: string): string | undefined {
  const slugs = () => Object.entries(Object(field(objectIn(textOf(join(project, "../../projects.json"))), "projects")));
  return textOf(join(project, ".project_root")) || slugs().find(([, slug]) => slug === basename(project))?.[0];
}

function finished(use: unknown): Item[] {
  const [id, response] = [textIn(use, "id"), field(use, "result", 0, "functionResponse", "response")];
  const text = textIn(response, "output", "error");
  const failed = field(use, "status") !== "success" || /^Exit Code: [1-9]/m.test(text?.slice(-200) ?? "");
  return response ? [tool(TOOLS, id, textIn(use, "name"), field(use, "args")), result(id, text, failed)] : [];
}

export const gemini: Scribe = {
  id: "gemini",
  unrecorded: "the calls that compact, choose a model or check for a loop",
  files({ env, home }) {
    const folder = join(env.GEMINI_CLI_HOME || home, ".gemini/tmp");
    return entriesOf(folder).flatMap(({ name }) => filesUnder(join(folder, name, "chats"), /\.jsonl$/i));
  },
  open(path) {
    const cwd = rootOf(path.slice(0, path.lastIndexOf("/chats/")));
    // A child's file is in a folder that is named for its parent.
    const parent = basename(dirname(path));
    return parent === "chats" ? { cwd } : { cwd, conversation: parent, child: basename(path, ".jsonl") };
  },
  marks: () => ['"tokens"', '"sessionId"'],
  read(line, memory) {
    memory.conversation ??= textIn(line, "sessionId");
    const type = field(line, "type");
    if (type === "user") return prompt(textsIn(field(line, "content")).replace(/^<session_context>.*/s, ""));
    if (type !== "gemini") return [];
    return [
      ...call(textIn(line, "id"), textIn(line, "model"), field(line, "tokens"), TOKENS),
      ...listIn(line, "toolCalls").flatMap(finished),
    ];
  },
  shown: (characters) => Math.min(characters, 40_000),
};
