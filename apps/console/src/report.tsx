// One task as a page that needs no server, no script and no network.
import { createHash } from "node:crypto";
import type { Host } from "@surefoot/hooks";
import { proofOfTask, timelineOf } from "@surefoot/runner/board";
import { attestLocal, type Books } from "@surefoot/tasks";
import { renderToStaticMarkup } from "react-dom/server";
import { DiffView } from "./page/parts/diff.js";
import { Card, Note, Time } from "./page/parts/kit.js";
import { MomentRow } from "./page/parts/moment.js";
import { Checks, Evidence, Findings } from "./page/parts/proof.js";
import { Asked, TaskTrust, Work } from "./page/parts/task.js";
import base from "./page/styles/base.css";
import code from "./page/styles/code.css";
import parts from "./page/styles/parts.css";
import { shownJson } from "./shown.js";

const MOST_MOMENTS = 1000;
const STYLES = base + parts + code;

/** This machine's folders are left out of it. Throws `NO_SUCH_TASK` or `CHAIN_BROKEN`. */
export async function reportOnTask(books: Books, host: Host, id: string): Promise<{ id: string; html: string }> {
  const all = await timelineOf(books, host, id);
  const facts = {
    seen: await proofOfTask(books, host, id),
    chain: await attestLocal(books),
    moments: all.slice(-MOST_MOMENTS),
  };
  const folders = { ".": books.workspace.root, "<data>": host.data, "~": host.home };
  const json = Object.entries(folders).reduce(
    (text, [name, folder]) =>
      folder.length > 1 ? text.replaceAll(`${JSON.stringify(folder).slice(1, -1)}/`, `${name}/`) : text,
    shownJson(facts),
  );
  const { seen, chain, moments }: typeof facts = JSON.parse(json);
  const { task, proof, change } = seen;
  const policy = `default-src 'none'; style-src 'sha256-${createHash("sha256").update(STYLES).digest("base64")}'`;
  const html = renderToStaticMarkup(
    <html lang="en">
      <head>
        <meta charSet="utf-8" />
        <meta httpEquiv="Content-Security-Policy" content={policy} />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{`${task.id}: ${task.title}`}</title>
        <style>{STYLES}</style>
      </head>
      <body>
        <main className="report stack">
          <header>
            <p className="quiet">
              Surefoot's report on {task.id}, as of <Time at={new Date().toISOString()} exact />
            </p>
            <h1>{task.title}</h1>
          </header>
          <TaskTrust seen={seen} chain={chain} />
          <Asked task={task} />
          {proof && <Findings findings={proof.findings} approved={proof.approved} />}
          {proof && <Checks proof={proof} />}
          <DiffView change={change} />
          {proof && <Evidence proof={proof} chain={chain} />}
          {seen.run && <Work run={seen.run} />}
          <Card title="Timeline" flush>
            {all.length > moments.length && <Note>The first {all.length - moments.length} events are left out.</Note>}
            {moments.map((moment, at) => (
              <MomentRow key={at} moment={moment} exact />
            ))}
          </Card>
          <p className="quiet">
            This page is not signed, and anyone can edit it. For proof that others can check, use surefoot attest
            --export.
          </p>
        </main>
      </body>
    </html>,
  );
  return { id: task.id, html: `<!doctype html>\n${html}\n` };
}
