import { printable } from "@surefoot/common";
import type { Consumer } from "./consumers.js";
import type { ChangedSymbol, Impact } from "./impact.js";

const MAX_SYMBOLS = 20;
const HEADINGS = { breaking: "Breaking", affected: "Affected", undetermined: "Undetermined" } as const;

const inline = (text: string): string => printable(text, { oneLine: true });

/** An impact as plain text, for a person or an agent. `more` says how to ask for what was cut. */
export function describeImpact(impact: Impact, more: string): string {
  const { symbols, consumers, truncated } = impact;
  if (symbols.length === 0)
    return ["No declaration has changed.", ...(impact.tests.length > 0 ? [testLines(impact)] : [])].join("\n\n");
  const others = symbols.length > MAX_SYMBOLS ? [`and ${symbols.length - MAX_SYMBOLS} more`] : [];
  const parts = [
    [...symbols.slice(0, MAX_SYMBOLS).map(symbolLine), ...others].join("\n"),
    consumers.length > 0 ? describeConsumers(consumers) : "Nothing in this repository was seen to use it.",
    truncated && `The list is cut in hop ${consumers.at(-1)?.hop}, after ${consumers.length}. ${more}`,
    impact.namesakes && `Left out, since they may well mean another member of that name: ${impact.namesakes} more.`,
    testLines(impact),
  ];
  return parts.filter(Boolean).join("\n\n");
}

/** Those of one verdict and one migration stand together. Compatible ones are only counted. */
export function describeConsumers(consumers: readonly Consumer[]): string {
  const hasSeveral = new Set(consumers.filter(({ hop }) => hop === 1).map(({ via }) => via)).size > 1;
  const groups = Object.entries(HEADINGS).flatMap(([verdict, heading]) => {
    const own = consumers.filter((consumer) => consumer.verdict === verdict);
    return [...new Set(own.map(({ migration }) => migration))].map((migration) => {
      const lines = consumerLines(
        own.filter((consumer) => consumer.migration === migration),
        hasSeveral,
      );
      return [migration ? `${heading}. ${migration}` : `${heading}. Only the name matches.`, ...lines].join("\n");
    });
  });
  const compatible = consumers.filter(({ verdict }) => verdict === "compatible").length;
  return [
    ...groups,
    ...(compatible > 0 ? [`Compatible: ${compatible} more, which only import it or pass it on.`] : []),
  ].join("\n\n");
}

/** The uses of one symbol by one declaration share a line. */
function consumerLines(consumers: readonly Consumer[], hasSeveral: boolean): string[] {
  const rows = new Map<string, { path: string; lines: number[]; said: string }>();
  for (const { path, line, symbol, edge, hop, via } of consumers) {
    const what = hop > 1 ? `${edge} ${via} (hop ${hop})` : hasSeveral ? `${edge} ${via}` : edge;
    const said = symbol ? `${symbol}  ${what}` : what;
    if (!rows.get(`${path} ${said}`)?.lines.push(line)) rows.set(`${path} ${said}`, { path, lines: [line], said });
  }
  return [...rows.values()].map(({ path, lines, said }) => `  ${inline(`${path}:${lines.join(",")}  ${said}`)}`);
}

function symbolLine({ change, kind, symbol, renamedTo, path, line }: ChangedSymbol): string {
  return inline(`${change}: ${kind} ${symbol}${renamedTo ? ` to ${renamedTo}` : ""}  ${path}:${line}`);
}

function testLines({ tests, moreTests, nearbyTests }: Impact): string {
  const listed = (paths: readonly string[]): string => paths.map((path) => `\n  ${inline(path)}`).join("");
  if (tests.length > 0)
    return `Tests that reach it, nearest first:${listed(tests)}${moreTests ? "\n  and others, farther away" : ""}`;
  return `No test was seen to reach it.${nearbyTests.length > 0 ? ` These go with its file:${listed(nearbyTests)}` : ""}`;
}
