// Whether a prompt asks for work on some code. The ranker decides after this whether it knows where.

const FOLLOW_UP =
  /^(y(es|ep|eah)?|no(pe)?(?=[,.!]|$)|ok(ay)?|sure|thanks?|thank you|great|good|nice|cool|perfect|lgtm|hi|hello|hey|continue|go (on|ahead)|proceed|carry on|keep going|do (it|that|so)|try again|retry|undo|revert|commit|push|looks|sounds|that|also|and|but|same|again|still|why did you|what did you|wait|stop|hmm+)\b/i;
const WORK =
  /\b(fix|add|implement|refactor|rename|remove|delete|change|update|make|write|create|support|handle|move|extract|replace|migrate|optimi[sz]e|speed up|improve|debug|investigate|find|where|allow|prevent|ensure|port|convert|validate|bug|errors?|exception|crash\w*|fail\w*|broken|breaks?|wrong|incorrect\w*|regression|should\w*|doesn'?t|does not|isn'?t|is not|can'?t|cannot|missing|instead|expected|returns?|throws?|raises?|slow|leaks?|hangs?|ignored?s?|how (does|do|is|are) (?!you|it going)\w+)\b/i;
const CODE =
  /`[^`]+`|\b[a-z]+[A-Z]\w+|\b[A-Za-z]+_\w+|\w\(\)|[\w-]\/[\w-]+\.\w+|\b[\w-]{2,}\.(py|[cm]?[jt]sx?|go|rs|java|rb|php|c|cpp|h|cs|kt|swift)\b/;
const NOT_LATIN = /[^\0-\u024f\p{P}\p{S}]/gu;

/** What an agent sends in the user's place: a command, a notification, or our own refusal of a stop. */
export function isFromMachine(prompt: string): boolean {
  return (
    /^\s*(<[a-z-]+(notification|command|stdout|reminder|prompt)[\w-]*[ >])/.test(prompt) ||
    prompt.includes("Surefoot's verdict on the tree ")
  );
}

/** `isFirst`: no earlier prompt of the conversation was one. */
export function isTaskShaped(prompt: string, isFirst: boolean): boolean {
  const text = prompt.trim().slice(0, 4000);
  const length = text.split(/\s+/).length + (text.match(NOT_LATIN)?.length ?? 0) / 1.5;
  const hasCode = CODE.test(text);
  if (isFromMachine(text) || /^(\/[\w:-]+(\s|$)|!)/.test(text) || length < (hasCode ? 2 : 4)) return false;
  if (
    !isFirst &&
    ((FOLLOW_UP.test(text) && length < (hasCode ? 12 : 30)) ||
      (!hasCode && length < 12 && /\b(it|that|this|those|them|too)\b/i.test(text)))
  )
    return false;
  return (
    hasCode ||
    WORK.test(text) ||
    length >= 12 ||
    (isFirst && length >= 6 && !FOLLOW_UP.test(text) && !text.endsWith("?"))
  );
}
