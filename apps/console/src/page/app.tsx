import { KeyRound } from "lucide-react";
import { Component, lazy, type ReactNode, Suspense, useMemo } from "react";
import { Route, Switch, useLocation } from "wouter";
import { Live } from "./api.js";
import { useChain } from "./chain.js";
import { useConnection } from "./live.js";
import { Loading, Page } from "./parts/frame.js";
import { Empty, Note } from "./parts/kit.js";
import { Sidebar } from "./sidebar.js";
import { Gates, Tasks, Verdicts } from "./views/lists.js";
import { Overview } from "./views/overview.js";

const Task = lazy(() => import("./views/task.js"));
const Gate = lazy(() => import("./views/gate.js"));
const Verdict = lazy(() => import("./views/verdict.js"));
const Find = lazy(() => import("./views/find.js"));
const Usage = lazy(() => import("./views/usage.js"));
const Findings = lazy(() => import("./views/findings.js"));
const Benchmarks = lazy(() => import("./views/benchmarks.js"));

export function App(): ReactNode {
  const [path] = useLocation();
  const connection = useConnection(/^\/tasks\/([^/]+)/.exec(path)?.[1]);
  const { version, epoch, problem } = connection;
  const live = useMemo(() => ({ version, epoch }), [version, epoch]);
  const chain = useChain("any");
  const isLocked = problem?.code === "NO_TOKEN";
  return (
    <Live value={live}>
      <a className="skip" href="#main">
        Skip to the content
      </a>
      <Sidebar connection={connection} />
      <main id="main" tabIndex={-1}>
        {problem && !isLocked && (
          <div role="alert" className="outage">
            <Note tone="bad">{`${problem.message} ${problem.hint} What is shown may be out of date.`}</Note>
          </div>
        )}
        {!problem && chain && !chain.ok && (
          <div role="alert" className="outage">
            <Note tone="bad">{`The evidence does not hold. ${chain.problem} Trust no verdict here, and run \`surefoot attest\`.`}</Note>
          </div>
        )}
        {isLocked ? (
          <Locked />
        ) : (
          <Boundary key={epoch} path={path}>
            <Suspense fallback={<Loading />}>
              <Switch>
                <Route path="/" component={Overview} />
                <Route path="/tasks" component={Tasks} />
                <Route path="/tasks/:id/:tab?">{({ id, tab }) => <Task key={id} id={id} tab={tab} />}</Route>
                <Route path="/gates" component={Gates} />
                <Route path="/gates/:id">{({ id }) => <Gate key={id} id={id} />}</Route>
                <Route path="/verdicts" component={Verdicts} />
                <Route path="/verdicts/:record">{({ record }) => <Verdict record={record} />}</Route>
                <Route path="/find" component={Find} />
                <Route path="/usage" component={Usage} />
                <Route path="/findings" component={Findings} />
                <Route path="/benchmarks/:id?">{({ id }) => <Benchmarks id={id} />}</Route>
                <Page title="Not found">
                  <Empty title="There is nothing at this address" />
                </Page>
              </Switch>
            </Suspense>
          </Boundary>
        )}
      </main>
    </Live>
  );
}

function Locked(): ReactNode {
  return (
    <Page title="Locked">
      <Empty icon={KeyRound} title="This page needs the console's newest link" command="surefoot console">
        Each launch has a token of its own, so a restart locks the page. Open the link that the command printed, in any
        tab, and this one goes on by itself.
      </Empty>
    </Page>
  );
}

/** A view's code is fetched when it is first shown, which fails while the server is away. */
class Boundary extends Component<{ path: string; children: ReactNode }, { path?: string; hasFailed?: boolean }> {
  override state: { path?: string; hasFailed?: boolean } = {};

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true };
  }

  static getDerivedStateFromProps({ path }: { path: string }, state: { path?: string }): object | null {
    return path === state.path ? null : { path, hasFailed: false };
  }

  override render(): ReactNode {
    if (!this.state.hasFailed) return this.props.children;
    return (
      <Page title="This view could not be shown">
        <p>
          <button type="button" className="button" onClick={() => location.reload()}>
            Load it again
          </button>
        </p>
      </Page>
    );
  }
}
