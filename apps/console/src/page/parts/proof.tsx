import { count, short, whole } from "@surefoot/common/internal";
import type { Finding, TestSummary } from "@surefoot/contract";
import type { Chain, Proof } from "@surefoot/runner/board";
import { ShieldAlert, ShieldCheck, ShieldQuestion, ShieldX } from "lucide-react";
import type { ReactNode } from "react";
import { duration, toneOf } from "../format.js";
import { Badge, Banner, Card, Facts, Note, Table, Time, Words } from "./kit.js";

const MOST_TESTS = 100;
const VERDICTS = {
  accepted: { icon: ShieldCheck, title: "Accepted" },
  rejected: { icon: ShieldX, title: "Rejected" },
  "needs-review": { icon: ShieldAlert, title: "Needs a person's review" },
  inconclusive: { icon: ShieldQuestion, title: "Could not be judged" },
};

/** Stands in for a verdict until the chain is known to hold. */
export function Unproven({ chain }: { chain: Chain | undefined }): ReactNode {
  if (!chain)
    return (
      <Banner tone="plain" icon={ShieldQuestion} title="Checking the evidence…">
        Every signature and link is being checked.
      </Banner>
    );
  return (
    <Banner tone="bad" icon={ShieldX} title="The evidence does not hold">
      {chain.problem} Trust no verdict here until a backup is restored.
    </Banner>
  );
}

export function VerdictBanner({ proof, title }: { proof: Proof; title?: string }): ReactNode {
  const { verdict, checks, findings, approved, isolation, tree, caveat, isWithdrawn } = proof;
  const ran = checks.filter(({ status }) => status !== "not-run");
  const tests = checks.reduce((sum, check) => sum + (check.tests?.passed ?? 0), 0);
  const [first, ...rest] = findings.filter(
    ({ severity, key }) => severity !== "note" && !(key && approved.includes(key)),
  );
  const how = `${count(ran.length, "check")} ran on the tree ${short(tree)}, ${isolation === "unconfined" ? "with no sandbox" : "in a sandbox"}${tests > 0 ? `, and ${count(tests, "test")} passed` : ""}.`;
  if (verdict === "accepted" && caveat && !title)
    return (
      <Banner tone="doubt" icon={ShieldAlert} title="Accepted, on weaker terms">
        It proves less, since {caveat}. {how}
      </Banner>
    );
  return (
    <Banner tone={toneOf(verdict)} icon={VERDICTS[verdict].icon} title={title ?? VERDICTS[verdict].title}>
      {isWithdrawn && "A person has taken back an approval that it rested on. "}
      {first ? <Words>{`${first.message}${rest.length > 0 ? ` (and ${rest.length} more)` : ""}`}</Words> : how}
      {approved.length > 0 && ` A person approved ${count(approved.length, "finding")}.`}
    </Banner>
  );
}

type Shown = Pick<Finding, "message" | "key"> & { readonly rule: string } & Partial<
    Pick<Finding, "severity" | "hint" | "path" | "line">
  >;

export function Findings({
  findings,
  approved = [],
}: {
  findings: readonly Shown[];
  approved?: readonly string[];
}): ReactNode {
  if (findings.length === 0) return null;
  return (
    <Card title="Findings" aside={whole(findings.length)} flush>
      {findings.map(({ rule, severity = "review", message, hint, path, line, key }) => (
        <div key={`${rule} ${key} ${message}`} className="item">
          <span className="row-lead">
            <Badge>{key && approved.includes(key) ? "approved" : severity}</Badge>
          </span>
          <div>
            <p>
              <strong>{rule}</strong> {path && <code>{line ? `${path}:${line}` : path}</code>}
            </p>
            <p>
              <Words>{message}</Words>
            </p>
            {hint && !approved.includes(key ?? "") && (
              <p className="quiet">
                <Words>{hint}</Words>
              </p>
            )}
          </div>
        </div>
      ))}
    </Card>
  );
}

/** The tests whose result differs, with what each did on the base and on the candidate. */
function fatesOf(
  tests: TestSummary,
  findings: Proof["findings"],
): (readonly [test: string, base: string, candidate: string])[] {
  const has = (test: string, rule: string): boolean => findings.some((one) => one.test === test && one.rule === rule);
  const was = (test: string): string =>
    findings.some((one) => one.test === test && one.message.includes("failed on the base")) ? "failed" : "passed";
  return [
    ...tests.broken.map((test) => [test, has(test, "test-failing") ? "skipped" : "passed", "failed"] as const),
    ...tests.removed.map((test) => [test, was(test), "removed"] as const),
    ...tests.newlySkipped.map((test) => [test, was(test), "skipped"] as const),
    ...tests.flaky.map((test) => [test, "unknown", "flaky"] as const),
    ...tests.stillFailing.map((test) => [test, "failed", "failed"] as const),
    ...tests.fixed.map((test) => [test, "failed", "passed"] as const),
    ...tests.added.map((test) => [test, "absent", has(test, "test-failing") ? "failed" : "added"] as const),
    ...tests.moved.map((test) => [test, "present", "moved"] as const),
  ];
}

function Side({ title, counts, status }: { title: string; counts?: TestSummary["base"]; status: string }): ReactNode {
  return (
    <div className="side">
      <span className="stat-label">{title}</span>
      {counts ? (
        <p>
          {(["passed", "failed", "skipped"] as const).map((name) => (
            <span key={name} className={counts[name] > 0 ? toneOf(name) : "quiet"}>
              <strong>{whole(counts[name])}</strong> {name}
            </span>
          ))}
        </p>
      ) : (
        <p>
          <Badge>{status}</Badge>
        </p>
      )}
    </div>
  );
}

export function Checks({ proof: { checks, findings } }: { proof: Proof }): ReactNode {
  return (
    <Card title="Checks, on the base and on the candidate" flush>
      {checks.length === 0 && <Note>No check was found.</Note>}
      {checks.map(({ id, kind, argv, status, why, durationMs, cached, failsOnBase, tests, output }) => {
        const fates = tests ? fatesOf(tests, findings) : [];
        const onBase = failsOnBase === null ? "not-run" : failsOnBase ? "failed" : "passed";
        return (
          <div key={id} className="check">
            <div className="check-head">
              <Badge>{status}</Badge>
              <strong>{id}</strong>
              {kind === "hidden" ? <span className="quiet">a hidden check</span> : <code>{argv.join(" ")}</code>}
              <span className="row-end">
                {why ?? (cached ? "from an earlier run" : durationMs !== null && duration(durationMs))}
              </span>
            </div>
            {status !== "not-run" && (tests || failsOnBase !== null) && (
              <div className="sides">
                <Side title="Base" counts={tests?.base} status={onBase} />
                <Side title="Candidate" counts={tests} status={status} />
              </div>
            )}
            {fates.length > 0 && (
              <Table
                label={`The tests of ${id} that differ`}
                head={["Test", "Base", "Candidate"]}
                numbers={1}
                rows={fates
                  .slice(0, MOST_TESTS)
                  .map(([test, base, candidate]) => [
                    <code key="test">{test}</code>,
                    <Badge key="base">{base}</Badge>,
                    <Badge key="candidate">{candidate}</Badge>,
                  ])}
              />
            )}
            {fates.length > MOST_TESTS && <Note>{`${count(fates.length - MOST_TESTS, "more test")} differ.`}</Note>}
            {output?.trim() && (
              <details className="log">
                <summary>The end of its log</summary>
                <pre>{output.trim()}</pre>
              </details>
            )}
          </div>
        );
      })}
    </Card>
  );
}

/** `chain` is `undefined` while it is being checked. */
export function Evidence({
  proof,
  chain,
  isLive,
}: {
  proof: Proof;
  chain: Chain | undefined;
  isLive?: boolean;
}): ReactNode {
  const { record, tree, base, level, isolation, oracle, grants, at } = proof;
  const state = chain && (
    <Badge tone={chain.ok ? "good" : "bad"}>{chain.ok ? "the chain holds" : "the chain is broken"}</Badge>
  );
  return (
    <Card title="Evidence" aside={state ?? "Checking the chain…"}>
      <Facts
        facts={{
          Signed: <Time at={at} exact={!isLive} />,
          [`Record ${record.sequence}`]: <code>{record.hash}</code>,
          Tree: <code>{tree}</code>,
          Base: (
            <>
              <code>{short(base.commit ?? base.tree)}</code> {base.why}
            </>
          ),
          Level: level,
          Sandbox: isolation,
          "Hidden checks": oracle ? <code>{oracle.slice(0, 12)}</code> : "none",
          Granted: grants.join(", "),
          Chain: chain && (chain.problem ?? `${count(chain.records, "record")}, and every signature and link checks`),
        }}
      />
    </Card>
  );
}
