import type { Run } from "../command.js";
import { bashScript, fishScript, zshScript } from "../shell/scripts.js";

export const completion: Run = async (_context, [shell]) => {
  const script = shell === "fish" ? fishScript() : shell === "zsh" ? zshScript() : bashScript();
  return { json: { shell, script }, text: script };
};
