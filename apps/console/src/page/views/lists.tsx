import { count } from "@surefoot/common/internal";
import { CircleCheck, ListChecks, SearchX, ShieldCheck } from "lucide-react";
import type { ReactNode } from "react";
import { useAnswer, useRows } from "../api.js";
import { LongList, Page, Segments, useChoice, useParam, When } from "../parts/frame.js";
import { Card, Empty, Note } from "../parts/kit.js";
import { GateLine, TaskLine, VerdictLine } from "../parts/rows.js";

const GROUPS = { all: "All", active: "In progress", waiting: "Waiting", done: "Finished", closed: "Closed" };

export function Tasks(): ReactNode {
  const [show, [q, setQ]] = [useChoice("show", ["all", "active", "waiting", "done", "closed"]), useParam("q")];
  const tasks = useRows("tasks", { show: show[0], q });
  const none =
    q || show[0] !== "all" ? (
      <Empty icon={SearchX} title="No task matches" />
    ) : (
      <Empty icon={ListChecks} title="No task yet" command="surefoot task create --file issue.md">
        A task says what is asked. It is finished only with proof, by you or by a worker.
      </Empty>
    );
  return (
    <Page title="Tasks" below={count(tasks.data?.total ?? 0, "task")}>
      <div className="toolbar">
        <Segments label="Which tasks" titles={GROUPS} choice={show} />
        <input
          type="search"
          aria-label="Search the tasks"
          placeholder="Search by title or id"
          maxLength={200}
          defaultValue={q}
          onChange={({ target }) => setQ(target.value)}
        />
      </div>
      <Card flush>
        <When asked={tasks}>
          {(list) =>
            list.total === 0 ? (
              none
            ) : (
              <LongList list={list} keyOf={({ id }) => id}>
                {(task) => <TaskLine task={task} />}
              </LongList>
            )
          }
        </When>
      </Card>
    </Page>
  );
}

export function Gates(): ReactNode {
  const show = useChoice("show", ["open", "all"]);
  const problem = useAnswer("gates").data?.problem;
  const none = problem ? (
    <Note tone="bad">{`The gates are not known. ${problem} Run \`surefoot attest\`.`}</Note>
  ) : (
    <Empty icon={CircleCheck} title={show[0] === "open" ? "No gate is open" : "No gate yet"}>
      A gate opens when a change passes only if a person agrees, as when it removes a test.
    </Empty>
  );
  return (
    <Page
      title="Gates"
      below="What verification leaves to a person"
      actions={<Segments label="Which gates" titles={{ open: "Open", all: "All" }} choice={show} />}
    >
      <Card flush>
        <When asked={useRows("gates", { show: show[0] })}>
          {(list) =>
            list.total === 0 ? (
              none
            ) : (
              <LongList list={list} keyOf={({ id }) => id}>
                {(gate) => <GateLine gate={gate} />}
              </LongList>
            )
          }
        </When>
      </Card>
    </Page>
  );
}

export function Verdicts(): ReactNode {
  const none = (
    <Empty icon={ShieldCheck} title="Nothing has been verified yet" command="surefoot verify">
      It runs the repository's own checks in a sandbox, and signs what it saw.
    </Empty>
  );
  return (
    <Page title="Verdicts" below="Each is signed, and is about one exact tree">
      <Card flush>
        <When asked={useRows("verdicts")}>
          {(list) =>
            list.total === 0 ? (
              none
            ) : (
              <LongList list={list} keyOf={({ record }) => record.sequence}>
                {(row) => <VerdictLine row={row} />}
              </LongList>
            )
          }
        </When>
      </Card>
    </Page>
  );
}
