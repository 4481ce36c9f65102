import { describe, expect, it } from 'vitest';
import { bandOf, chanceInterval, collapseOf, medianRank, RunningMean, studentT } from '../../src/lab/statistics.ts';

function estimateOf(values: number[]) {
  const running = new RunningMean();
  for (const value of values) running.add(value);
  return running.estimate();
}

describe('intervals', () => {
  it.each([
    [1, 12.706],
    [2, 4.303],
    [5, 2.571],
    [9, 2.262],
    [30, 2.042],
    [120, 1.98],
    [999_999, 1.96],
  ])("gives Student's t for %i degrees of freedom as the tables do: %f", (degrees, t) => {
    expect(studentT(degrees)).toBeCloseTo(t, 3);
  });

  it("gives the paired differences of Student's sleep data a mean of 1.58, from 0.7001 to 2.4599", () => {
    const { mean, low, high } = estimateOf([1.2, 2.4, 1.3, 1.3, 0, 1, 1.8, 0.8, 4.6, 1.4]);
    expect(mean).toBeCloseTo(1.58, 10);
    expect(low).toBeCloseTo(0.7001142, 6);
    expect(high).toBeCloseTo(2.4598858, 6);
  });

  it('gives no estimate for no values, no interval for one, and exactly 1 for many ones', () => {
    expect(estimateOf([])).toBeNull();
    expect(estimateOf([0.4])).toEqual({ mean: 0.4, low: null, high: null });
    expect(estimateOf(Array(49).fill(1))).toEqual({ mean: 1, low: 1, high: 1 });
  });

  it.each([
    [81, 263, 0.2527, 0.3676],
    [15, 148, 0.0578, 0.1617],
    [0, 20, 0, 0.1684],
    [1, 29, 0.0009, 0.1776],
    [20, 20, 0.8316, 1],
  ])('gives %i of %i the Clopper-Pearson interval %f to %f', (hits, tries, low, high) => {
    expect(chanceInterval(hits, tries).low).toBeCloseTo(low, 4);
    expect(chanceInterval(hits, tries).high).toBeCloseTo(high, 4);
  });

  it('bounds a median by the ranks in the sign test tables, and not at all under six values', () => {
    expect([0, 1, 5, 6, 10, 20, 50, 100].map(medianRank)).toEqual([0, 0, 0, 1, 2, 6, 18, 40]);
  });

  it('puts the band of 0 to 20 at 1, 10 and 19', () => {
    expect(bandOf([...Array(21).keys()].reverse())).toEqual({ low: 1, median: 10, high: 19 });
  });
});

describe('time to collapse', () => {
  const years = new Map([7, 3, 4, 9, 12, 5].map((year) => [year, 1]));

  it('counts the runs that never collapse as later than all that did', () => {
    expect(collapseOf(years, 10)).toMatchObject({ collapsed: 6, medianYear: 9, lowYear: 4, highYear: null });
    expect(collapseOf(years, 6)).toMatchObject({ collapsed: 6, medianYear: 5, lowYear: 3, highYear: 12 });
  });

  it('gives no median when under half collapse', () => {
    expect(collapseOf(years, 13)).toMatchObject({ collapsed: 6, medianYear: null });
    expect(collapseOf(new Map(), 0)).toMatchObject({ collapsed: 0, medianYear: null, curve: [] });
  });
});
