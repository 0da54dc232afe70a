/** A task whose fix changes the first line of `path`. */
export function task(id, commit, statement, path, more = {}) {
  return { id, language: "python", repo: "acme/shop", commit, statement, gold: [{ path, lines: [[1, 1]] }], ...more };
}
