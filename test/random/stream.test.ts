import { expect, test } from 'vitest';
import { Random } from '../../src/random/stream.ts';

const draws = (count, draw) => Array.from({ length: count }, draw);

test('a seed gives the same rolls in every release, or saved worlds would play another history', () => {
  const random = Random.seeded('1', 'map');
  expect(draws(6, () => random.between(1, 20))).toEqual([18, 5, 5, 14, 15, 3]);
});

test('a stream restored from its state, through JSON, goes on as the first does', () => {
  const random = Random.seeded('Tyr', 'wizards');
  draws(17, () => random.float());
  const restored = new Random(JSON.parse(JSON.stringify(random.state())));
  expect(draws(50, () => restored.float())).toEqual(draws(50, () => random.float()));
});

test('a saved state is not moved by later draws', () => {
  const random = Random.seeded('Tyr', 'wizards');
  const state = random.state();
  const first = random.float();
  expect(new Random(state).float()).toBe(first);
});

test('neighbouring seeds and other purposes give unrelated first rolls', () => {
  const roll = (seed, purpose) => Random.seeded(String(seed), purpose).below(10);
  const alike = (other) => draws(5000, (_, seed) => roll(seed, 'map') === other(seed)).filter(Boolean).length / 5000;
  expect(alike((seed) => roll(seed + 1, 'map'))).toBeCloseTo(0.1, 1.5);
  expect(alike((seed) => roll(seed, 'wizards'))).toBeCloseTo(0.1, 1.5);
});

test('a d20 shows every face about equally often', () => {
  const random = Random.seeded('1', 'dice');
  const rolls = draws(20_000, () => random.between(1, 20));
  const counts = draws(20, (_, face) => rolls.filter((roll) => roll === face + 1).length);
  expect(counts.reduce((sum, count) => sum + count)).toBe(20_000);
  // Chi-squared with 19 degrees of freedom passes 43.8 once in a thousand.
  expect(counts.reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0)).toBeLessThan(43.8);
});

test('a chance of 0 never comes up, of 1 always, and of a quarter about one time in four', () => {
  const random = Random.seeded('1', 'chance');
  const share = (chance) => draws(20_000, () => random.chance(chance)).filter(Boolean).length / 20_000;
  expect([share(0), share(1)]).toEqual([0, 1]);
  expect(share(0.25)).toBeCloseTo(0.25, 1.7);
});

test('pick reaches every item and nothing else', () => {
  const random = Random.seeded('1', 'pick');
  expect(new Set(draws(100, () => random.pick('abc')))).toEqual(new Set(['a', 'b', 'c']));
});
