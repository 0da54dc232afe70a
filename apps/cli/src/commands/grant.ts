import { needsOf, planVerification } from "@surefoot/contract";
import { changeGrants, grantedNeeds, questionFor } from "@surefoot/tasks";
import { readTerms, type TermFlags, usingBooks } from "../books.js";
import type { Run } from "../command.js";
import { inline } from "../terminal.js";

export const grant: Run<TermFlags & { apply?: boolean; revoke?: boolean }> = (context, _args, flags) =>
  usingBooks(context, async (books) => {
    const before = await grantedNeeds(books);
    const { question } = await questionFor(books, await readTerms(context, flags));
    const wanted = flags.revoke
      ? []
      : needsOf((await planVerification(books.workspace, { ...question, level: "high", committed: true })).checks);
    const changes = flags.revoke ? before : wanted.filter((need) => !before.includes(need));
    const applied = Boolean(flags.apply) && changes.length > 0;
    const granted = applied ? await changeGrants(books, (now) => (flags.revoke ? [] : [...now, ...changes])) : before;
    const verb = flags.revoke ? (applied ? "Took back" : "Would take back") : applied ? "Granted" : "Would grant";
    const lines = [
      changes.length > 0
        ? `${verb}, for this repository's checks:`
        : `There is nothing to ${flags.revoke ? "take back" : "grant"}.`,
      ...changes.map((need) => `  ${inline(need)}`),
      !flags.revoke && before.length > 0 && `Granted earlier: ${inline(before.join(", "))}.`,
      changes.length > 0 &&
        !applied &&
        "Any change that is verified here can use what is granted. Add --apply to go ahead.",
    ];
    return { json: { applied, granted, changes }, text: lines.filter(Boolean).join("\n") };
  });
