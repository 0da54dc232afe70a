import { isBuiltin } from "node:module";
import { posix } from "node:path";
import { familyOf } from "../facts/source.js";
import type { Draft } from "../finding.js";
import type { Survey } from "../survey.js";
import { isUnder, type Package, packagesOf, takesByTarget } from "./packages.js";

const FIELDS = ["dependencies", "devDependencies", "peerDependencies", "optionalDependencies"];
/** Compilers, and other packages, load these with no word in the code. */
const IMPLICIT =
  /^(@types\/.*|@babel\/runtime.*|@swc\/helpers|tslib|typescript|core-js|regenerator-runtime|react(-dom)?|@popperjs\/core|@emotion\/.*|esbuild|postcss|graphql|reflect-metadata|rxjs|sharp|pg|sqlite3|mysql2?|.*(plugin|preset|loader|config|theme|adapter|cli)\b.*)$/;
/** A host supplies these. */
const SUPPLIED = /^(vscode|electron|k6|bun|aws-lambda|@docusaurus\/.*|@(theme|site|generated)\/.*)$/;

const namesIn = ({ json }: Package, field: string): string[] => Object.keys(Object(json[field]));
const packageIn = (specifier: string): string | undefined => /^(@[\w.-]+\/)?\w[\w.-]*(?=\/|$)/.exec(specifier)?.[0];

export async function dependencies(survey: Survey): Promise<Draft[]> {
  const packages = await packagesOf(survey, "unused-dependency");
  return [...(await unused(survey, packages)), ...(await undeclared(survey, packages))];
}

/** Only `dependencies`: tools are used in too many ways that cannot be seen. */
async function unused(survey: Survey, packages: readonly Package[]): Promise<Draft[]> {
  // A bundle may hold another package's code, and so need what that imports.
  const taken = new Set(
    survey.view.files.flatMap(
      (file) => survey.of(file).module?.takes.map(({ specifier }) => packageIn(specifier)) ?? [],
    ),
  );
  const suspects = packages.flatMap((home) => {
    const { dependencies: _, ...rest } = home.json;
    const names = home.file.role === "data" && taken.size > 0 ? namesIn(home, "dependencies") : [];
    return names
      .filter((name) => !taken.has(name) && !IMPLICIT.test(name) && !JSON.stringify(rest).includes(name))
      .map((name) => ({ home, name }));
  });
  const found = await survey.unmentioned(
    suspects,
    ({ path, role }) => role !== "docs" && posix.basename(path) !== "package.json",
  );
  const locks =
    found.length > 0
      ? await survey.read(
          [...survey.paths].filter((path) => /(^|\/)(package-lock\.json|pnpm-lock\.yaml|yarn\.lock)$/.test(path)),
        )
      : [];
  // It may be there because another package asks for it as a peer.
  const peers = [...locks.values()]
    .flatMap((text) => String(text).match(/peerDependencies"?:(?: \{[^}]*|(?:\n {4,}\S.*)+)/g) ?? [])
    .join("\n");
  return found.flatMap(({ home, name }): Draft[] => {
    if (["'", '"', " "].some((quote) => peers.includes(`${quote}${name}${quote.trim()}:`))) return [];
    const line = home.text
      .slice(0, home.text.indexOf(`"${name}"`, home.text.indexOf('"dependencies"')))
      .split("\n").length;
    const isLocked = [...survey.paths].some(
      (path) =>
        /(^|\/)(\w+-lock\.\w+|npm-shrinkwrap\.json|(yarn|bun)\.lockb?)$/.test(path) &&
        isUnder(home.file.path, posix.dirname(path)),
    );
    return [
      {
        rule: "unused-dependency",
        path: home.file.path,
        line,
        message: `Nothing imports ${name}, or names it.`,
        anchor: name,
        remedy: isLocked ? undefined : { kind: "dependency", name },
      },
    ];
  });
}

async function undeclared(survey: Survey, packages: readonly Package[]): Promise<Draft[]> {
  const local = new Set([...survey.paths].map((path) => posix.basename(path).replace(/\.\w+$/, "")));
  const suspects = new Map<string, Draft & { name: string }>();
  for (const file of survey.view.files.filter((one) => one.role === "source" && familyOf(one) === "javascript")) {
    const above = packages.filter(({ folder }) => isUnder(file.path, folder));
    const isDeclared = (name: string): boolean =>
      above.some(
        (one) =>
          !one.text || one.json.name === name || FIELDS.some((field) => Object.hasOwn(Object(one.json[field]), name)),
      );
    for (const take of above.length > 0 && !/templates?\//.test(file.path)
      ? (survey.of(file).module?.takes ?? [])
      : []) {
      const name = packageIn(take.specifier);
      if (!name || take.when !== "load" || isBuiltin(take.specifier) || SUPPLIED.test(name) || isDeclared(name))
        continue;
      // It may be an alias for a folder of the project's own.
      const isAlias =
        local.has(name.replace(/^@|\/.*/g, "")) ||
        takesByTarget(survey, file).some(([, takes]) => takes.includes(take));
      const [key, message] = [
        `${above[0]?.folder} ${name}`,
        `${name} is imported, but ${above[0]?.file.path} does not declare it.`,
      ];
      if (isAlias || suspects.has(key) || isDeclared(`@types/${name}`) || !above[0]?.json.name) continue;
      suspects.set(key, {
        rule: "undeclared-dependency",
        name,
        path: file.path,
        line: take.line,
        message,
        anchor: name,
        related: [{ path: above[0].file.path, line: 1 }],
      });
    }
  }
  // An alias is spelled in some tool's settings, and a module that a tool supplies in a declaration.
  const isSetting = /(^|\/)([^/]*config[^/]*\.(json|[cm]?[jt]s)|webpack[^/]*|[^/]*\.d\.ts|deno\.jsonc?)$/;
  return survey.unmentioned([...suspects.values()], ({ path }, one) => path !== one.path && isSetting.test(path));
}
