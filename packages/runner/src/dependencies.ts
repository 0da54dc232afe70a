import { decodeText } from "@surefoot/common";
import { isLockfile } from "@surefoot/contract/internal";
import { ObjectStore, type Workspace } from "@surefoot/workspace";

const MANIFEST = /(^|\/)(package\.json|pyproject\.toml|setup\.(py|cfg)|requirements[^/]*\.txt)$/;

/** What a file asks for, as far as that can be told without its own tool. */
function wishesIn(path: string, bytes: Uint8Array | null | undefined): string {
  const text = decodeText(bytes ?? new Uint8Array());
  if (!path.endsWith("package.json")) return text.replace(/#.*|\s/g, "");
  try {
    const fields = Object.entries(JSON.parse(text));
    return JSON.stringify(
      fields.filter(([name]) => /dependencies$|^(overrides|resolutions|pnpm|workspaces)$/i.test(name)),
    );
  } catch {
    return "[]";
  }
}

/** Whether one tree asks for other dependencies than another. */
export async function changesDependencies(workspace: Workspace, from: string, to: string): Promise<boolean> {
  const store = new ObjectStore(workspace);
  const paths = [...(await store.changes(from, to)).keys()].filter((path) => isLockfile(path) || MANIFEST.test(path));
  if (paths.length === 0) return false;
  const sides = await Promise.all(
    [from, to].map(async (tree) => {
      const files = await store.files(tree);
      const texts = await store.read(paths.map((path) => files.get(path)?.id ?? "0".repeat(40)));
      return paths.map((path, at) => wishesIn(path, texts[at])).join("\n");
    }),
  );
  return sides[0] !== sides[1];
}
