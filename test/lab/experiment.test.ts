import { describe, expect, it } from 'vitest';
import { readVary } from '../../src/lab/axes.ts';
import { checkExperiment, overridesOf, plannedRuns, shardSize, startOf } from '../../src/lab/experiment.ts';
import { inOrder } from '../../src/lab/in-order.ts';
import { TRIAL } from './trial.ts';

const experimentOf = (vary: string[], more = {}) => ({
  scenario: TRIAL,
  axes: vary.map((written) => readVary(TRIAL, written)),
  runs: 3,
  years: 2,
  ...more,
});

describe('an experiment', () => {
  const experiment = experimentOf(['rules=d20,saga']);

  it('plays every setting on the same seeds, which released manifests rely on', () => {
    expect([...plannedRuns(experiment)].map(({ run, seed, values }) => `${run} ${seed} ${values}`)).toEqual([
      '1 795073 d20',
      '2 795073 saga',
      '3 795074 d20',
      '4 795074 saga',
      '5 795075 d20',
      '6 795075 saga',
    ]);
    expect(startOf(experiment, [...plannedRuns(experiment)][3]).scenario).toEqual({
      ...TRIAL,
      rules: 'saga',
      seed: '795074',
    });
  });

  it('plays a varied length, however it is spelled', () => {
    const lengths = experimentOf(['years=0,5;"3";1e1'], { runs: 1 });
    expect([...plannedRuns(lengths)].map((run) => startOf(lengths, run).years)).toEqual([0.5, 3, 10]);
  });

  it('deals each run to one shard, even when there are more shards than runs', () => {
    const runsOf = (index, count) => [...plannedRuns(experiment, { index, count })].map(({ run }) => run);
    expect([1, 2, 3, 4].map((index) => runsOf(index, 4))).toEqual([[1, 5], [2, 6], [3], [4]]);
    expect([1, 4].map((index) => shardSize(experiment, { index, count: 4 }))).toEqual([2, 1]);
    expect([runsOf(8, 9), shardSize(experiment, { index: 8, count: 9 })]).toEqual([[], 0]);
  });

  it.each([
    [['settings.temptation=0,2'], {}, 'settings.temptation: 2 is out of range'],
    [['rules=d20,gurps'], {}, '"gurps" is not known'],
    [['map.columns=10,2000', 'map.rows=10,2000'], {}, 'with map.columns 2000, map.rows 2000: map: 2000 x 2000'],
    [['seed=1,2'], {}, 'each run has a seed of its own'],
    [['years=1,200000'], {}, 'years: 200000 is out of range'],
    [['rules=d20', 'Rules=saga'], {}, 'is varied twice'],
    [['wizards.lairs.count=1', 'wizards.lairs={}'], {}, 'must come after wizards.lairs'],
    [['rules=d20,d20'], {}, '"d20" is given twice'],
    [['rules='], {}, 'has no values'],
    [['map.hex=1mi,2mi'], { region: [1] }, 'on a fixed map'],
    [[], { region: [80] }, '80 is not a hex of this map'],
    [[], { runs: 0 }, 'runs: 0 is out of range'],
    [['rules=d20,saga'], { runs: 600_000 }, '1,200,000 runs in all'],
    [['settings.ashDays=0:99:1', 'settings.deadDays=1:100:1'], {}, '10,000 combinations'],
  ])('refuses %j %j before any run', (vary, more, cause) => {
    expect(() => checkExperiment(experimentOf(vary, more))).toThrow(cause);
  });

  it('says when an era or a group would hide a varied value', () => {
    const scenario = { ...TRIAL, eras: [{ name: 'Purge', year: 1, set: { 'wizards.lairs.count': 0 } }] };
    expect(overridesOf(scenario, ['wizards.lairs.count', 'settings.leaveAt', 'settings.leaveAtSpread'])).toEqual([
      'The era "Purge" sets wizards.lairs.count again once it begins.',
      'The group "lairs" has a value of its own, so settings.leaveAt does not reach it.',
    ]);
  });
});

describe('work in order', () => {
  it('yields in the order asked, with no more than the cap started and not yet taken', async () => {
    const taken = [];
    let [started, mostAhead] = [0, 0];
    async function work(item: number) {
      mostAhead = Math.max(mostAhead, ++started - taken.length);
      await new Promise((resolve) => setTimeout(resolve, 3 - (item % 4)));
      return item;
    }
    for await (const item of inOrder(Array(30).keys(), work, 4)) taken.push(item);
    expect(taken).toEqual([...Array(30).keys()]);
    expect(mostAhead).toBe(4);
  });
});
