import { SaxesParser } from "saxes";
import type { TestReport, TestResult } from "./results.js";

const STATUSES: Record<string, TestResult["status"]> = {
  failure: "failed",
  error: "failed",
  skipped: "skipped",
  flakyFailure: "flaky",
  flakyError: "flaky",
};

/** Reads JUnit XML: one document, or several one after another. */
export function readJunit(xml: string): TestReport {
  const tests: TestResult[] = [];
  const open: string[] = [];
  const suites: string[] = [];
  let test: { -readonly [Key in keyof TestResult]: TestResult[Key] } | undefined;
  const parser = new SaxesParser<{ fragment: true; xmlns: false }>({ fragment: true, xmlns: false });
  const addText = (text: string): void => {
    if (test && STATUSES[open.at(-1) ?? ""] === "failed") test.message = `${test.message}\n${text}`.slice(0, 4000);
  };
  // Runners put raw control characters in their XML, and what follows those is still worth reading.
  parser.on("error", () => {});
  parser.on("text", addText);
  parser.on("cdata", addText);
  parser.on("opentag", ({ name, attributes }) => {
    open.push(name);
    if (name === "testsuite") suites.push(attributes.name ?? "");
    if (name === "testcase") {
      const groups = attributes.classname && attributes.classname !== "test" ? [attributes.classname] : suites;
      test = {
        file: attributes.file ?? "",
        name: [...groups, attributes.name].filter(Boolean).join(" > "),
        status: "passed",
        message: "",
      };
    } else if (test && Object.hasOwn(STATUSES, name) && (test.status !== "skipped" || name === "skipped")) {
      Object.assign(test, { status: STATUSES[name], message: attributes.message ?? "" });
    }
  });
  parser.on("closetag", ({ name }) => {
    open.pop();
    if (name === "testsuite") suites.pop();
    if (name !== "testcase" || !test) return;
    tests.push(test);
    test = undefined;
  });
  parser.write(xml.replace(/\ufeff?<\?xml[^>]*>/g, ""));
  return { runners: tests.length > 0 ? ["JUnit XML"] : [], tests, complete: open.length === 0, unfinished: [] };
}
