import { count } from "@surefoot/common/internal";
import { fix as mend } from "@surefoot/runner/sentinel";
import type { Finding } from "@surefoot/scanner";
import { usingBooks } from "../books.js";
import type { Run } from "../command.js";
import { interruptible } from "../interrupt.js";
import { placeOf } from "../render/findings.js";
import { inline } from "../terminal.js";

const MOST_SHOWN = 30;
const named = ({ id, rule, path, line }: Finding) => ({ id, rule, path, line });

export const fix: Run<{ apply?: boolean; skipChecks?: boolean; unconfined?: boolean }> = async (
  context,
  ids,
  { apply = false, skipChecks, unconfined },
) => {
  const onProgress = ({ check, on }: { check: string; on: string }): void =>
    context.progress.doing(`Running ${check} on ${on}.`);
  const { files, declined, isChecked } = await usingBooks(context, (books) =>
    interruptible((signal) => mend(books, { ids, apply, skipsChecks: skipChecks, unconfined, signal, onProgress })),
  );
  const [fixed, diff] = [files.flatMap(({ findings }) => findings), files.map((file) => file.diff).join("")];
  const what = `${count(fixed.length, "finding")} in ${count(files.length, "file")}`;
  const done = `Fixed ${what}. ${isChecked ? "The checks do no worse with that." : "No check was run."}`;
  const lines = [
    ...declined
      .slice(0, MOST_SHOWN)
      .map(({ finding, why }) =>
        inline(
          `Declined ${finding.id} (${finding.rule}, ${placeOf(finding)}): ${why.replace(/\.?$/, ".").slice(0, 300)}`,
        ),
      ),
    declined.length > MOST_SHOWN && `${declined.length - MOST_SHOWN} more were declined: --json lists them.`,
    declined.some(({ why }) => why.endsWith("after the scan")) && "`surefoot scan` looks at edited files again.",
    fixed.length === 0 ? "Nothing was fixed." : apply ? done : `--apply would fix ${what}, if the checks allow it.`,
  ];
  return {
    json: {
      applied: apply,
      checked: isChecked,
      diff,
      fixed: fixed.map(named),
      declined: declined.map(({ finding, why }) => ({ ...named(finding), why })),
    },
    text: [diff, ...lines].filter(Boolean).join("\n"),
    status: ids.length > 0 && declined.length > 0 ? 1 : 0,
  };
};
