import { folderOf, inside, type ModuleRules, nameOf, OUTSIDE, type Project } from "./project.js";

export function goModules({ folders, settings }: Project): ModuleRules {
  const modules = [...settings]
    .filter(([path]) => nameOf(path) === "go.mod")
    .map(([path, text]) => ({ folder: folderOf(path), name: /^module\s+"?([^\s"]+)/m.exec(text)?.[1] ?? "\0" }))
    .sort((a, b) => b.name.length - a.name.length);
  const filesIn = (module: string): string[] =>
    (folders.get(folderOf(module)) ?? []).filter((path) => /(?<!_test)\.go$/.test(path));
  return {
    filesIn,
    resolve(_from, specifier) {
      const own = modules.find(({ name }) => `${specifier}/`.startsWith(`${name}/`));
      if (!own) return OUTSIDE;
      const module = `${inside(own.folder, specifier.slice(own.name.length + 1))}/`;
      return filesIn(module).length > 0 ? module : undefined;
    },
  };
}
