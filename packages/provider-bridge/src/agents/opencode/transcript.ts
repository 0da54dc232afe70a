import { join } from "node:path";
import { field, objectIn, textIn } from "../../shared/payload.js";
import { entriesOf } from "../../transcripts/files.js";
import { call, prompt, result, tool } from "../../transcripts/items.js";
import type { Item, Scribe } from "../../transcripts/scribe.js";
import { TOOLS } from "./index.js";
import { TOKENS } from "./tokens.js";

const THREADS = `with recursive thread(id, root, cwd) as (
  select id, id, directory from session where parent_id is null or parent_id not in (select id from session)
  union all select session.id, root, cwd from session join thread on parent_id = thread.id)`;
const COLUMNS = "thread.id as session, root, cwd, m.id as message, m.time_created as timestamp";
const MESSAGES = `select ${COLUMNS}, '' as part, m.data from message m join thread on thread.id = m.session_id`;
const PARTS = `select ${COLUMNS}, p.id, p.data from message m join thread on thread.id = m.session_id join part p on p.message_id = m.id`;

function itemsOf(part: unknown, role: unknown): Item[] {
  const [type, id, state] = [field(part, "type"), textIn(part, "callID"), field(part, "state")];
  if (type === "compaction") return [{ kind: "compacted" }];
  if (type === "text") return role === "user" && !field(part, "synthetic") ? prompt(textIn(part, "text")) : [];
  if (type !== "tool") return [];
  const failed = field(state, "status") === "error" || Boolean(field(state, "metadata", "exit"));
  return [
    tool(TOOLS, id, textIn(part, "tool"), field(state, "input")),
    result(id, textIn(state, "output", "error"), failed),
  ];
}

export const opencode: Scribe = {
  id: "opencode",
  unrecorded: "the call that makes a conversation's title",
  files({ env, home }) {
    const folder = join(env.XDG_DATA_HOME || join(home, ".local/share"), "opencode");
    return entriesOf(folder).flatMap(({ name }) => (/^opencode.*\.db$/.test(name) ? join(folder, name) : []));
  },
  query: (callsOnly) => `${THREADS} ${MESSAGES} ${callsOnly ? "" : `union all ${PARTS}`} order by message, part`,
  marks: () => [],
  read(row, memory) {
    const [session, data] = [textIn(row, "session"), objectIn(textIn(row, "data") ?? "")];
    memory.conversation = textIn(row, "root");
    memory.child = session === memory.conversation ? null : session;
    memory.cwd = textIn(row, "cwd");
    if (field(row, "part")) return itemsOf(data, memory.role);
    memory.role = field(data, "role");
    // A fork's copy has a new id, and the same times.
    const time = field(data, "time", "completed") && JSON.stringify([field(data, "time"), field(data, "tokens")]);
    const id = typeof time === "string" ? time : textIn(row, "message");
    return memory.role === "assistant" ? call(id, textIn(data, "modelID"), field(data, "tokens"), TOKENS) : [];
  },
  shown: (characters) => Math.min(characters, 51_200),
};
