import { addToMean, bisect, gammaln, quantileSorted } from 'simple-statistics';

/** Every interval in the lab is a two-sided 95% one; this is the chance left outside each end. */
const TAIL = 0.025;

export interface Estimate {
  readonly mean: number;
  /** Null where a single run gives no spread to go by. */
  readonly low: number | null;
  readonly high: number | null;
}

/** Lentz's continued fraction for the incomplete beta function. */
function betaFraction(x: number, a: number, b: number): number {
  let upper = 1;
  let lower = 1 / (1 - ((a + b) * x) / (a + 1));
  let fraction = lower;
  for (let term = 2; term < 100_000; term++) {
    const m = term >> 1;
    const factor = term % 2 === 0 ? m * (b - m) : -(a + m) * (a + b + m);
    const part = (factor * x) / ((a + term - 1) * (a + term));
    lower = 1 / (1 + part * lower);
    upper = 1 + part / upper;
    fraction *= lower * upper;
    if (Math.abs(lower * upper - 1) < 1e-14) break;
  }
  return fraction;
}

/** The beta distribution's cumulative share, from which both Student's t and the binomial follow. */
function betaBelow(x: number, a: number, b: number): number {
  if (x <= 0 || x >= 1) return x <= 0 ? 0 : 1;
  const front = Math.exp(gammaln(a + b) - gammaln(a) - gammaln(b) + a * Math.log(x) + b * Math.log1p(-x));
  // The fraction converges quickly only on the near side of the mean.
  return x < (a + 1) / (a + b + 2) ? (front * betaFraction(x, a, b)) / a : 1 - (front * betaFraction(1 - x, b, a)) / b;
}

const betaQuantile = (share: number, a: number, b: number): number =>
  bisect((x: number) => betaBelow(x, a, b) - share, 0, 1, 100, 1e-15);

const knownT = new Map<number, number>();

/** How many standard errors wide each half of a 95% interval is. */
export function studentT(degrees: number): number {
  const t = knownT.get(degrees) ?? Math.sqrt(degrees * (1 / betaQuantile(2 * TAIL, degrees / 2, 0.5) - 1));
  knownT.set(degrees, t);
  return t;
}

/** The Clopper-Pearson interval of a chance, from so many hits in so many tries. */
export function chanceInterval(hits: number, tries: number): { low: number; high: number } {
  return {
    low: hits === 0 ? 0 : betaQuantile(TAIL, hits, tries - hits + 1),
    high: hits === tries ? 1 : betaQuantile(1 - TAIL, hits + 1, tries - hits),
  };
}

/**
 * The k for which the kth smallest and kth largest of `count` values hold the true median between them, whatever
 * their distribution. 0 for fewer than six values, which cannot.
 */
export function medianRank(count: number): number {
  let rank = Math.floor(count / 2);
  while (rank > 0 && betaBelow(0.5, count - rank + 1, rank) > TAIL) rank--;
  return rank;
}

/** A mean and its spread, kept without the values themselves. */
export class RunningMean {
  count = 0;
  private mean = 0;
  private squares = 0;

  add(value: number): void {
    const mean = addToMean(this.mean, this.count++, value);
    this.squares += (value - this.mean) * (value - mean);
    this.mean = mean;
  }

  /** With Student's interval; null before the first value. */
  estimate(): Estimate | null {
    const { count, mean, squares } = this;
    if (count < 2) return count === 0 ? null : { mean, low: null, high: null };
    const margin = studentT(count - 1) * Math.sqrt(squares / (count - 1) / count);
    return { mean, low: mean - margin, high: mean + margin };
  }
}

/** The median, and the range that holds the middle 90% of the values. */
export interface Band {
  readonly low: number;
  readonly median: number;
  readonly high: number;
}

export function bandOf(values: readonly number[]): Band {
  const sorted = values.toSorted((a, b) => a - b);
  return { low: quantileSorted(sorted, 0.05), median: quantileSorted(sorted, 0.5), high: quantileSorted(sorted, 0.95) };
}

/** A year of null lies beyond the end of the runs, so it is not known. */
export interface Collapse {
  readonly collapsed: number;
  readonly medianYear: number | null;
  readonly lowYear: number | null;
  readonly highYear: number | null;
  /** The share of runs collapsed by each year in which one did. */
  readonly curve: readonly { readonly year: number; readonly share: number }[];
}

/**
 * Runs that never collapse count as later than all that did, never as collapsing at the end and never left out.
 * All runs end in the same year, so this is the Kaplan-Meier estimate.
 */
export function collapseOf(countByYear: ReadonlyMap<number, number>, runs: number): Collapse {
  let collapsed = 0;
  const steps = [...countByYear]
    .sort(([a], [b]) => a - b)
    .map(([year, count]) => {
      collapsed += count;
      return { year, collapsed };
    });
  const yearOfRank = (rank: number): number | null => steps.find((step) => step.collapsed >= rank)?.year ?? null;
  const rank = medianRank(runs);
  return {
    collapsed,
    medianYear: yearOfRank(Math.ceil(runs / 2)),
    lowYear: rank === 0 ? null : yearOfRank(rank),
    highYear: rank === 0 ? null : yearOfRank(runs + 1 - rank),
    curve: steps.map((step) => ({ year: step.year, share: step.collapsed / runs })),
  };
}
