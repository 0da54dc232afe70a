import { count } from "@surefoot/common/internal";
import type { Change, ChangedFile } from "@surefoot/runner/board";
import { FileDiff } from "lucide-react";
import { memo, type ReactNode } from "react";
import { Decoration, Diff, Hunk, markEdits, parseDiff, tokenize } from "react-diff-view";
import { languageOf, lowlight } from "./highlight.js";
import { Badge, Card, Empty, Note } from "./kit.js";

const WITHHELD = {
  secret: "This file may hold secrets, so its content is not shown.",
  binary: "This is a binary file.",
  large: "This is too large to show here.",
};
/** Past this, finding the changed words would hold up the page. */
const MAX_MARKED = 20_000;

export function DiffView({ change: { files, more } }: { change: Change }): ReactNode {
  const sum = (name: "added" | "removed"): number => files.reduce((total, file) => total + file[name], 0);
  return (
    <Card
      title="The change"
      aside={
        files.length > 0 && (
          <>
            {count(files.length + more, "file")} <Tally added={sum("added")} removed={sum("removed")} />
          </>
        )
      }
      flush
    >
      {files.length === 0 && <Empty icon={FileDiff} title="Nothing has changed" />}
      {files.map((file, at) => (
        <details key={file.path + file.how} className="file" open={at < 20}>
          <summary>
            <code>{file.path}</code>
            {file.how !== "modified" && <Badge tone={file.how === "added" ? "good" : "bad"}>{file.how}</Badge>}
            <Tally {...file} />
          </summary>
          {file.hunks ? (
            <Hunks path={file.path} hunks={file.hunks} />
          ) : (
            <Note>{file.withheld ? WITHHELD[file.withheld] : "No line has changed."}</Note>
          )}
        </details>
      ))}
      {more > 0 && <Note>{`${count(more, "more file")} changed.`}</Note>}
    </Card>
  );
}

function Tally({ added, removed }: Pick<ChangedFile, "added" | "removed">): ReactNode {
  return (
    <span className="tally">
      <span className="good">+{added}</span> <span className="bad">−{removed}</span>
    </span>
  );
}

const Hunks = memo(({ path, hunks: text }: Pick<ChangedFile, "path" | "hunks">): ReactNode => {
  // The parser trips on some names, and needs none.
  const hunks = parseDiff(`diff --git a/f b/f\n--- a/f\n+++ b/f\n${text}`)[0]?.hunks ?? [];
  const language = languageOf(path);
  const enhancers = text.length < MAX_MARKED ? [markEdits(hunks, { type: "block" })] : [];
  const refractor = { highlight: (code: string) => lowlight.highlight(language ?? "", code).children };
  const tokens = tokenize(hunks, language ? { highlight: true, language, refractor, enhancers } : { enhancers });
  return (
    <Diff viewType="unified" diffType="modify" hunks={hunks} tokens={tokens}>
      {(all) =>
        all.flatMap((hunk) => [
          <Decoration key={`@${hunk.content}`}>{hunk.content}</Decoration>,
          <Hunk key={hunk.content} hunk={hunk} />,
        ])
      }
    </Diff>
  );
});
