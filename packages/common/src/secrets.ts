const MARK = "[redacted]";

/** Credentials that their issuers made recognisable. */
const ISSUED = new RegExp(
  `(?<![A-Za-z0-9])(?:${[
    /(?:AKIA|ASIA|ABIA|ACCA|AGPA|AIDA|AROA|AIPA|ANPA|ANVA|A3T[A-Z0-9])[A-Z0-9]{16}/,
    /(?:gh[pousr]_|github_pat_)\w{20,}/,
    /gl(?:pat|dt|rt|ptt)-[\w-]{20,}/,
    /(?:xox[abeoprs]|xapp)-[\w-]{10,}/,
    /sk-(?=[\w-]{0,200}\d)[\w-]{20,}/,
    /(?:[sr]k_(?:live|test)|whsec)_\w{10,}/,
    /(?:AIza|ya29\.|GOCSPX-)[\w-]{24,}/,
    /(?:npm|hf|gsk|dop_v1|shp(?:at|ss|ca|pa))_[A-Za-z0-9]{30,}/,
    /lin_api_\w{32,}|ops_ey[\w+/=]{100,}/,
    /(?:pypi-AgE|hvs\.|AGE-SECRET-KEY-1)[\w-]{24,}/,
    /SG\.[\w-]{16,}\.[\w-]{16,}/,
    /(?<![\w-])eyJ[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]*/,
    // "-----BEGIN " in Base64, as Kubernetes keeps keys.
    /LS0tLS1CRUdJTi[\w+/=]{20,}/,
    /hooks\.slack\.com\/(?:services|workflows)\/[\w/]+/,
    /discord(?:app)?\.com\/api\/webhooks\/[\w/-]+/,
  ]
    .map((pattern) => pattern.source)
    .join("|")})`,
  "g",
);

const KEY_BLOCK =
  /(-----BEGIN [A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----)([\s\S]{0,16000}?)(?=-----(?:END|BEGIN) |$(?![\s\S]))/g;
/** In a URL, in the form that Go's MySQL driver takes, and as curl's `-u`. Digits and a slash are a port. */
const URL_PASSWORD =
  /(:\/\/[^\s:/@"'`]{0,100}:(?!\d+\/)(?=[^\s"'`]{1,200}@)|\b\w{1,60}:(?=[^\s:"'`]{1,200}@(?:tcp|unix)\()|curl\b[^\n]{0,300}?\s(?:-u|--user) ["']?[\w.@-]+:)([^\s"'`]{1,200}(?=@)|[^\s"'`]{1,200})/g;
const AUTHORIZATION = /\b((?:Bearer|Basic|Token) )((?=[\w+/.~-]{0,200}\d)[\w+/.~-]{16,}=*)/g;

const NAME = String.raw`(?:pass(?:word|wd|phrase)|[_.-]pass|pwd|secret|token|credentials?|requirepass|(?:api|access|account|private|secret|signing|encryption|master|auth|license)[_.-]?key)(?:[_.-]?(?:id|base|value|prod|live|fallbacks?|\d))?`;
const TYPE = String.raw`(?:\[\d*\]| string|: ?[\w&'<>[\] ]{1,20}(?==))?`;
const QUOTED_VALUE = new RegExp(
  String.raw`(${NAME}["'\]]{0,2}${TYPE}(?:[ \t]{0,40}(?:=>|:=|[:=]=?=?)\s{0,40}|["'], ?|[ \t]{1,40}|\(|\)? ?(?:\|\||\?\?|or) )\[?[bru@]?(?:"{2}|'{2})?(["'${"`"}]))((?:(?!\2)[^\n\\]|\\.){4,2000})(?=\2)`,
  "gi",
);
/** `KEY=value`, `key: value` or `<key>value<`: the forms of shell, YAML, INI and XML files, and connection strings. */
const BARE_VALUE = new RegExp(
  String.raw`(${NAME}(?:[ \t]{0,40}[:=][ \t]{0,40}|>))([^\s"'${"`"}<>(){}[\],;&]{6,2000})(?=[ \t]*(?:$|#)|[;&"' ]|<\/)`,
  "gim",
);

/** Where the name and the value are apart: a shell's default, XML attributes, a Kubernetes variable, a flag. */
const APART = new RegExp(
  String.raw`(\$\{\w*${NAME}:?-|${NAME}["']\s+value=["']|name: ["']?\w*${NAME}["']?\s+value: ["']?|--[\w-]*(?:password|requirepass) (?=\S*\d)|\b(?:mysql\w*|mariadb) [^\n]{0,200}?(?<= )-p)([^\s"'}]{4,2000})`,
  "gi",
);
/** Any other key, if its value is too long and mixed to be a name. */
const OTHER_KEY = /(_KEY["']?\s*[:=]\s*["'])((?=\w*\d\w*\d)(?=\w*[a-z])[A-Za-z0-9]{20,})(?=["'])/g;

const SETTINGS_FILE = /\.(ya?ml|properties|ini|cfg|conf|cnf|toml|env\.\w+)$|(^|\/)(Dockerfile|Containerfile)[^/]*$/i;
/** In such a file all that follows the name is the value, whatever its shape, as are the lines of a block under it. */
const SETTING = new RegExp(
  String.raw`^(([ \t]*)(?:- |ENV |ARG )?["']?[\w.-]{0,100}${NAME}["']?(?:[ \t]*[:=][ \t]*|(?<=ENV \w+) +))([|>][+-]?(?:\n\2[ \t]+\S.*)+|\S.*)`,
  "gim",
);

const PLACEHOLDER =
  /^(?:\$[{(][\w{}():.-]*|\$(?:[A-Z_][A-Z_\d]*|[a-z_]+)|[{<%].*[}>s]|\*+|[xX]+|\[redacted\])$|\$\{|\{\{/;
const NO_VALUE = /^(?:true|false|null|none|undefined|write|read|~|""|''|\[\]|\{\})$|^#/i;
const SENTENCE = /^[A-Z][a-z]* .* /;
const CODE = /^[*&!-]*[a-z_$@][\w$]*(?:(?:\??\.|->|::)[a-z_$][\w$]*)+[!?]?$/i;

/**
 * Replaces credentials in `text` with `[redacted]`, and keeps every line in its place. It knows issuers' formats,
 * private keys, passwords in URLs, and literal values given to names such as `password` or `api_key`. A secret with
 * no such sign is not found. Given the `path` of a settings file, it takes any value of such a name for a literal.
 */
export function redactSecrets(text: string, path = ""): string {
  const marked = text
    .replace(KEY_BLOCK, (_, header: string, body: string) => header + redactKeyBody(body))
    .replace(ISSUED, MARK)
    .replace(URL_PASSWORD, (all, before: string, value: string) => (PLACEHOLDER.test(value) ? all : before + MARK))
    .replace(AUTHORIZATION, `$1${MARK}`);
  // The patterns for named values are slow to compile, and most texts have no such name.
  return /pass|pwd|secret|token|credential|key|mysql|mariadb/i.test(marked)
    ? redactNamedValues(SETTINGS_FILE.test(path) ? redactSettings(marked) : marked)
    : marked;
}

function redactSettings(text: string): string {
  return text.replace(SETTING, (all, before: string, _indent, value: string) => {
    if (PLACEHOLDER.test(value.replace(/^["']|["']$/g, "")) || NO_VALUE.test(value.trim())) return all;
    return before + (value.includes("\n") ? value.replace(/(?<=\n[ \t]+)\S.*/g, MARK) : MARK);
  });
}

function redactNamedValues(text: string): string {
  return text
    .replace(APART, (all, before: string, value: string) =>
      /^[$[]/.test(value) || NO_VALUE.test(value) ? all : before + MARK,
    )
    .replace(OTHER_KEY, `$1${MARK}`)
    .replace(QUOTED_VALUE, (all, before: string, _quote, value: string) =>
      isQuotedSecret(before, value) ? before + MARK : all,
    )
    .replace(BARE_VALUE, (all, before: string, value: string) => (isBareSecret(before, value) ? before + MARK : all));
}

/** Code that merely mentions a key's header has no Base64 after it, and stays readable. */
function redactKeyBody(body: string): string {
  if (!/[A-Za-z0-9+/]{40}/.test(body)) return body;
  return body.replace(/\\[nr]|[A-Za-z0-9+/=]+/g, (run) => (run.startsWith("\\") ? run : MARK));
}

function isQuotedSecret(before: string, value: string): boolean {
  if (PLACEHOLDER.test(value) || NO_VALUE.test(value) || /^pwd.*\s.[/~]/i.test(before + value)) return false;
  const assigned = /(?:[:=>?|]|\bor)\s*\[?[bru@]?["'`]+$/i.test(before);
  // Lexers and forms give plain words to names like these: `token = "identifier"`, `password: "Password"`.
  if (assigned && /^(?:[_.-]?pass|pwd|secret)/i.test(before))
    return !(/^[a-z _.-]*password[a-z _.:-]*$|^secret$/i.test(value) || SENTENCE.test(value)) || looksRandom(value);
  return looksRandom(value) || (assigned && /key/i.test(before) && value.length >= 12 && !/\s/.test(value));
}

function isBareSecret(before: string, value: string): boolean {
  if (PLACEHOLDER.test(value) || CODE.test(value)) return false;
  const shellStyle = /^[A-Z_]+=$/.test(before) && !/^[A-Z_]+$/.test(value);
  return (
    shellStyle || (/[a-z]/i.test(value) && /\d/.test(value) && (/pass|pwd|secret/i.test(before) || looksRandom(value)))
  );
}

function looksRandom(value: string): boolean {
  if (value.length < 8 || /\s/.test(value) || !/[a-z]/i.test(value)) return false;
  return /\d/.test(value) || (value.match(/[a-z][A-Z]/g)?.length ?? 0) * 5 > value.length;
}
