import { execFileSync } from "node:child_process";
import { needs, tempFolder } from "@surefoot/testing";
import { describe, expect, test } from "vitest";
import { cliIn } from "../../test/helpers.js";

/** For each shell, a script that loads `./completion` and prints what it offers at the end of the line in $LINE. */
const ASK = {
  bash: `source ./completion; read -ra COMP_WORDS <<< "$LINE"; [[ $LINE == *" " ]] && COMP_WORDS+=("")
    COMP_CWORD=$((\${#COMP_WORDS[@]} - 1)); _surefoot; printf '%s\\n' "\${COMPREPLY[@]}"`,
  fish: 'source ./completion; complete -C "$LINE" | cut -f1',
  // zsh completes only in its line editor, so this types into one, and reads back the completed line.
  zsh: `zmodload zsh/zpty; zpty shell zsh -f -i
    zpty -w shell 'autoload -U compinit; compinit -u -D; source ./completion; surefoot() { print -r -- $@[-1] > chosen }'
    zpty -w shell 'print READY$?'; zpty -r shell seen '*READY0*'
    zpty -w shell "$LINE"$'\\t; exit'; zpty -r shell > /dev/null; cat chosen`,
};

describe.each(Object.entries(ASK))("%s", (shell, script) => {
  test.for([
    ["surefoot br", "brief"],
    ["surefoot -C . bench lo", "locate"],
    ["surefoot brief some text --bu", "--budget"],
    ["surefoot completion z", "zsh"],
    ["surefoot brief --file iss", "issue.md"],
  ])("completes %s", async ([line, word], context) => {
    needs(context, shell);
    const folder = tempFolder({ "issue.md": "" });
    folder.write({ completion: (await cliIn(folder).run(["completion", shell])).stdout });
    const env = { PATH: process.env.PATH, HOME: folder.root, TERM: "xterm", LINE: line };
    expect(execFileSync(shell, ["-c", script], { cwd: folder.root, env, encoding: "utf8", timeout: 30_000 })).toBe(
      `${word}\n`,
    );
  });
});
