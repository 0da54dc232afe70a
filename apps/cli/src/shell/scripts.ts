// Each script finds the command words typed so far, and offers what the table allows there. None starts Surefoot.
import { places, valueFlags, type Word } from "./places.js";

const paths = (): string[] => places().flatMap(({ path }) => path || []);
const plain = (words: readonly Word[]): string => words.map(({ word }) => word).join(" ");
const quoted = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;

export function bashScript(): string {
  const cases = places().map(
    ({ path, words, flags, takesFile }) =>
      `    '${path}') next='${plain(words)}' flags='${plain(flags)}' files=${Number(takesFile)} ;;`,
  );
  return `_surefoot() {
  local current=\${COMP_WORDS[COMP_CWORD]} place= word next flags files how
  for word in "\${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
    case "$place/$word" in ${paths().join("|")}) place=$place/$word ;; esac
  done
  case $place in
${cases.join("\n")}
  esac
  case \${COMP_WORDS[COMP_CWORD-1]} in
    ${valueFlags("folder").join("|")}) how=(-d) ;;
    ${valueFlags("file").join("|")}) how=(-f) ;;
    ${valueFlags().join("|")}) how=(-W '') ;;
    *) if [[ $current == -* ]]; then how=(-W "$flags"); elif ((files)); then how=(-f); else how=(-W "$next"); fi ;;
  esac
  COMPREPLY=()
  while IFS= read -r word; do COMPREPLY+=("$word"); done < <(compgen "\${how[@]}" -- "$current")
}
complete -o filenames -F _surefoot surefoot
`;
}

export function zshScript(): string {
  const list = (words: readonly Word[]): string =>
    words.map(({ word, description }) => quoted(`${word}:${description}`)).join(" ");
  const cases = places().map(
    ({ path, words, flags, takesFile }) =>
      `    '${path}') next=(${list(words)}) flags=(${list(flags)}) files=${Number(takesFile)} ;;`,
  );
  return `#compdef surefoot
_surefoot() {
  local place= word files
  local -a next flags
  for word in "\${(@)words[2,CURRENT-1]}"; do
    case "$place/$word" in ${paths().join("|")}) place=$place/$word ;; esac
  done
  case $place in
${cases.join("\n")}
  esac
  case $words[CURRENT-1] in
    ${valueFlags("folder").join("|")}) _files -/ ;;
    ${valueFlags("file").join("|")}) _files ;;
    ${valueFlags().join("|")}) ;;
    *) if [[ $PREFIX == -* ]]; then _describe option flags; elif ((files)); then _files; else _describe command next; fi ;;
  esac
}
if [[ $funcstack[1] == _surefoot ]]; then _surefoot "$@"; else compdef _surefoot surefoot; fi
`;
}

export function fishScript(): string {
  const flag = (word: string): string => {
    const name = word.startsWith("--") ? `-l ${word.slice(2)}` : `-s ${word.slice(1)}`;
    if (valueFlags("folder").includes(word)) return `${name} -x -a '(__fish_complete_directories)'`;
    if (valueFlags("file").includes(word)) return `${name} -r -F`;
    return valueFlags().includes(word) ? `${name} -x` : name;
  };
  const rules = places().flatMap(({ path, words, flags, takesFile }) =>
    [
      ...words.map(({ word, description }) => `-a ${word} -d ${quoted(description)}`),
      ...flags.map(({ word, description }) => `${flag(word)} -d ${quoted(description)}`),
      ...(takesFile ? ["-F"] : []),
    ].map((rule) => `complete -c surefoot -n '__surefoot_at "${path}"' ${rule}`),
  );
  return `function __surefoot_at
  set -l place ''
  for word in (commandline -opc)[2..-1]
    contains -- "$place/$word" ${paths().join(" ")}; and set place "$place/$word"
  end
  test "$place" = "$argv[1]"
end
complete -c surefoot -f
${rules.join("\n")}
`;
}
