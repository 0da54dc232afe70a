/** A folder and each one above it, ending with the root. */
export function foldersUp(folder: string): string[] {
  const parts = folder === "." ? [] : folder.split("/");
  return [...parts.map((_, at) => parts.slice(0, parts.length - at).join("/")), "."];
}
