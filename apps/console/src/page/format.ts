export type Tone = "good" | "bad" | "doubt" | "busy" | "plain";

const TONES: readonly [RegExp, Tone][] = [
  [/^(accepted|finished|approved|passed|ok|fixed|better|measured|compatible|healthy)$/, "good"],
  [/^(rejected|reject|failed|error|failure|high|worse|breaking|broken)$/, "bad"],
  [/^(running|verifying)$/, "busy"],
  [
    /^(needs-review|review|inconclusive|unreviewed|escalated|over-budget|interrupted|unverified|partial|warning|medium|stopped|waiting|parked|affected|flaky|skipped|estimated|stale|removed)$/,
    "doubt",
  ],
];

export const toneOf = (word: string): Tone => TONES.find(([words]) => words.test(word))?.[1] ?? "plain";
export const sentence = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1).replaceAll("-", " ");
export const compact = (number: number): string =>
  number.toLocaleString("en", { notation: "compact", maximumFractionDigits: 1 });

export function duration(ms: number): string {
  return ms < 60_000 ? `${(ms / 1000).toFixed(ms < 10_000 ? 1 : 0)} s` : `${(ms / 60_000).toFixed(1)} min`;
}

export function ago(at: string): string {
  const minutes = Math.floor((Date.now() - Date.parse(at)) / 60_000);
  if (minutes < 60) return minutes < 1 ? "just now" : `${minutes} min ago`;
  if (minutes < 24 * 60) return `${Math.floor(minutes / 60)} h ago`;
  return minutes < 7 * 24 * 60
    ? `${Math.floor(minutes / 1440)} d ago`
    : new Date(at).toLocaleDateString(undefined, { dateStyle: "medium" });
}
