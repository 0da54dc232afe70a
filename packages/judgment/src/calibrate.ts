/** What a model said, and what came true. */
export interface Sample {
  readonly probability: number;
  readonly outcome: boolean;
}

export interface Calibration {
  readonly samples: number;
  readonly positives: number;
  /** Why the figures are `null`, if they are. */
  readonly withheld: string | null;
  /** The mean squared error. */
  readonly brier: number | null;
  /** 1 is perfect, 0 is no better than always saying the base rate, and below that is worse. */
  readonly skill: number | null;
  /** For each fifth of the range that has samples: what was said on average, and how often it came true. */
  readonly reliability: readonly { from: number; to: number; samples: number; said: number; observed: number }[] | null;
}

const MIN_SAMPLES = 50;
const MIN_OF_EACH = 10;
const BINS = 5;

const mean = (samples: readonly Sample[], of: (sample: Sample) => number): number =>
  samples.reduce((sum, sample) => sum + of(sample), 0) / samples.length;

/** Figures are withheld below 50 samples, or 10 of either outcome. */
export function calibrate(all: readonly Sample[]): Calibration {
  const [samples, positives] = [all.length, all.filter(({ outcome }) => outcome).length];
  if (samples < MIN_SAMPLES || Math.min(positives, samples - positives) < MIN_OF_EACH) {
    const withheld = `It takes ${MIN_SAMPLES} samples, with ${MIN_OF_EACH} of each outcome. There are ${samples}, of which ${positives} came true.`;
    return { samples, positives, withheld, brier: null, skill: null, reliability: null };
  }
  const [brier, rate] = [
    mean(all, ({ probability, outcome }) => (probability - Number(outcome)) ** 2),
    positives / samples,
  ];
  const reliability = Array.from({ length: BINS }, (_, bin) => {
    const own = all.filter(({ probability }) => Math.min(BINS - 1, Math.floor(probability * BINS)) === bin);
    const [said, observed] = [mean(own, ({ probability }) => probability), mean(own, ({ outcome }) => Number(outcome))];
    return { from: bin / BINS, to: (bin + 1) / BINS, samples: own.length, said, observed };
  }).filter((bin) => bin.samples > 0);
  return { samples, positives, withheld: null, brier, skill: 1 - brier / (rate * (1 - rate)), reliability };
}
