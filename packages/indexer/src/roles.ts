import { languageOf } from "./syntax/languages.js";

/** What a file is for. */
export type Role = "source" | "test" | "docs" | "example" | "vendored" | "markup" | "data";

const BY_FOLDER: [Role, RegExp][] = [
  [
    "vendored",
    /(^|\/)(_?vendor(ed|s)?|node_modules|bower_components|third[_-]?party|3rdparty|externals?|c?extern|deps|dist|\.yarn)\//i,
  ],
  [
    "test",
    /(^|\/)(_*tests?_*|specs?|__mocks__|_*fixtures_*|test[_-]?(data|suite|cases)|e2e|cypress|playwright|[\w.]+[._-]tests?|tests?-[\w-]+)\//i,
  ],
  ["docs", /(^|\/)(docs?|documentation|website|man|changelogs?|\.changeset)\//i],
  ["example", /(^|\/)(_?examples?|samples?|demos?|tutorials?|galleries|bench(es|marks?)?|asv_bench|fuzz(ing)?)\//i],
];
/** Under these, folders spell a package's name, such as `com/example`, and say nothing of a role. */
const PACKAGE_FOLDERS = /(?<=(^|\/)src\/main\/).*/;

const TEST_NAME =
  /^(tests?[_-].*|conftest|tests?|.*[._-](tests?|spec|unittest|stories))\.\w+$|[a-z\d](Tests?|IT)\.(java|kt|cs|php|swift|scala)$/;
const DOCS_NAME =
  /\.(md|mdx|markdown|rst|adoc|txt|rdoc|tex|texi|pod|ipynb|\d)$|^(readme|change(log|s)|history|news|licen[cs]e|copying|authors|notice)(\.html)?$/i;
const MARKUP_NAME = /\.(html?|p?css|s[ac]ss|less|styl|tpl|tmpl|hbs|mustache|ejs|erb|twig|j2|jinja2?|liquid|xslt?)$/i;
/** Programs in languages that have no grammar here. */
const OTHER_SOURCE_NAME =
  /\.(vue|svelte|astro|coffee|kts?|scala|groovy|clj[sc]?|swift|mm?|dart|lua|exs?|erl|hs|elm|mli?|fsx?|vb|zig|nim|cr|d|jl|r|p[lm]|tcl|(ba|z|fi)?sh|ps1|sql|py?x[di]?|cu|f(90)?|s|asm|s?v|sol|tf|nix|el|vim|gd|[yl]|proto|graphql)$/i;

/** The role of a repository-relative path, judged by its folders and its name. */
export function roleOf(path: string): Role {
  const folder = path.slice(0, path.lastIndexOf("/") + 1);
  const telling = folder.replace(PACKAGE_FOLDERS, "");
  return BY_FOLDER.find(([, pattern]) => pattern.test(telling))?.[0] ?? roleOfName(path.slice(folder.length));
}

function roleOfName(name: string): Role {
  if (TEST_NAME.test(name)) return "test";
  if (languageOf(name) !== "text" || OTHER_SOURCE_NAME.test(name)) return "source";
  if (DOCS_NAME.test(name) && !/^(CMakeLists|requirements)/.test(name)) return "docs";
  return MARKUP_NAME.test(name) ? "markup" : "data";
}

export function isNamedAsTest(path: string): boolean {
  return TEST_NAME.test(path.slice(path.lastIndexOf("/") + 1));
}

const AFFIX = /^(unit)?tests?[_-]|[._-](tests?|spec)$|Tests?$/g;
const GENERIC = /^(index|__init__|mod|lib|main|tests?)$/i;

/** What a file is named after: `date` for `date.ts`, `test_date.py` and `date/index.test.js`. */
export function subjectOf(path: string): string {
  const [name = "", folder = name] = path
    .replace(/\.\w+$/, "")
    .split("/")
    .slice(-2)
    .reverse()
    .map((part) => part.replace(AFFIX, ""));
  return (GENERIC.test(name) ? folder : name).toLowerCase().replace(/[_-]/g, "");
}
