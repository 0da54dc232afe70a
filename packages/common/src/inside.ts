/** Whether a path is a folder, or is under it. Both are absolute, or both are from a root that is written `.`. */
export function isInside(path: string, folder: string): boolean {
  return folder === "." || path === folder || path.startsWith(folder.endsWith("/") ? folder : `${folder}/`);
}
