// Programs of which some subcommand prints or sends a credential.
import { type Content, ENVIRONMENT, LOG, secretsIn, VERBATIM } from "../../content.js";
import { readOptions } from "../options.js";
import type { Program } from "../shell.js";

const PRINTS_CREDENTIAL = new RegExp(
  `^(${[
    /gh auth (token|status .*(-t|--show-token))/,
    /gcloud .*auth .*print-(access|identity)-token/,
    /aws .*(configure (export-credentials|get \S*(secret|token)\S*)|get-secret-value|get-login-password)/,
    /kubectl .*(config view .*--raw|get secrets?\b.* (-o|--output)[ =]?(json|yaml|(jsonpath|go-template).*\.data\b.*))/,
    /security find-\w+-password .*-[wg]/,
  ]
    .map(({ source }) => source)
    .join("|")})( |$)`,
);

const cloudTool: Program = ({ name, args, shell }) => {
  const line = [name, ...args].join(" ").slice(0, 500);
  if (PRINTS_CREDENTIAL.test(line))
    return [{ kind: "secret", source: "value", name: `the credential that ${name} holds` }];
  shell.trace.opaque = true;
  return [/ (diff|view|api|get)\b/.test(line) && !/ --log/.test(line) ? VERBATIM : LOG];
};

const container: Program = ({ args, shell }) => {
  const { operands, values } = readOptions(args, "f format type H context");
  const [first, second] = operands;
  const isInspection =
    (first === "inspect" || (first === "container" && second === "inspect")) && !values("type").includes("image");
  const [format = "json"] = values("f format");
  if (isInspection && /\.Env\b|\.Config\s*\}\}|[ {]\.\s*\}\}|^json$/.test(format))
    return [{ kind: "secret", source: "container", name: "the container's environment" }];
  if (/^(exec|run)$/.test((first === "compose" ? second : first) ?? "") && /^(env|printenv)$/.test(args.at(-1) ?? ""))
    return [ENVIRONMENT];
  shell.trace.opaque = true;
  return [LOG];
};

const curl: Program = ({ args, stdin, shell }) => {
  const { values, has } = readOptions(args, "d F T o H X u w data data-binary data-urlencode form upload-file output");
  const named = values("d F data data-binary data-urlencode form").flatMap(
    (value) => /^(?:\w*=)?[@<]([^;]+)/.exec(value)?.[1] ?? [],
  );
  const sent = [...named, ...values("T upload-file")].flatMap((file): readonly Content[] =>
    file === "-" ? stdin : shell.read(file),
  );
  shell.trace.shown.push(...secretsIn(sent).filter(({ source }) => source !== "value"));
  for (const file of values("o output")) if (file !== "-") shell.write(file, { how: "replace" });
  if (has("O remote-name")) shell.trace.opaque = true;
  return [VERBATIM];
};

export const CREDENTIALS: Readonly<Record<string, Program>> = {
  "gh gcloud aws kubectl security": cloudTool,
  "docker podman nerdctl": container,
  curl,
};
