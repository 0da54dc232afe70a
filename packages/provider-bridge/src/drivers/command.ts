import { join } from "node:path";
import { SurefootError } from "@surefoot/common";
import type { Driver } from "./driver.js";

const AWAITS_SCRIPT =
  /(^|[/ ])((ba|z|da|fi|k)?sh|python[\d.]*|node|perl|ruby)( [-+]\S+( \w+)?)* (-\w*[ce]|--eval|--command)( -\S*)*$/;

/** Any program. It gets the prompt on its standard input, and wherever its template asks. */
export const command: Driver = {
  id: "command",
  title: "The command",
  vendor: null,
  can: { steer: false, hooks: false, usage: false },
  login: "Log in as its own documentation says.",
  launch({ argv = [], prompt, cwd, scratch, model = "" }) {
    const promptFile = join(scratch, "prompt.md");
    // Inside a longer word, such as the script of `sh -c`, the text could be run.
    if (
      argv[0] === "{prompt}" ||
      argv.some(
        (word, at) =>
          word.includes("{prompt}") && (word !== "{prompt}" || AWAITS_SCRIPT.test(argv.slice(0, at).join(" "))),
      )
    )
      throw new SurefootError("BAD_USAGE", "{prompt} must be an argument by itself, and not a shell's script.", {
        hint: 'In a script, read the standard input, or the file "$SUREFOOT_PROMPT_FILE".',
      });
    const values: Record<string, string> = {
      prompt: prompt.replace(/^-/, " -").replaceAll("\0", " "),
      promptFile,
      worktree: cwd,
      model,
    };
    return {
      argv: argv.map((word) =>
        word.replace(/\{(prompt|promptFile|worktree|model)\}/g, (_, name) => values[name] ?? ""),
      ),
      env: { SUREFOOT_PROMPT_FILE: promptFile },
      files: { [promptFile]: prompt },
    };
  },
  converse({ prompt, model = null }, link) {
    link.emit({ kind: "started", conversation: null, model });
    link.send(prompt);
    link.endInput();
    return { receiveText: link.say, exited: ({ status }) => void (status === 0 && link.finish("finished")) };
  },
};
