import fc from 'fast-check';
import { expect, test } from 'vitest';
import { makeGrid, NO_HEX, neighboursOf } from '../../src/hex/grid.ts';
import { PathFinder } from '../../src/hex/paths.ts';
import { gridPair, LAYOUTS } from './layouts.ts';

const grid = makeGrid({ columns: 5, rows: 4, hexFt: 10 });
const costOn = (rows) => (_from, to) => (rows.join('')[to] === '#' ? Infinity : 1);

test('a route goes round a wall through its gap', () => {
  const route = new PathFinder(grid).route(0, 4, costOn(['..#..', '..#..', '..#..', '.....']), 1);
  expect(route.cost).toBe(8);
  expect(route.hexes).toContain(17);
  expect([route.hexes[0], route.hexes.at(-1), route.hexes.length]).toEqual([0, 4, 9]);
});

test('a wall with no gap leaves no route', () => {
  expect(new PathFinder(grid).route(0, 4, costOn(['..#..', '..#..', '..#..', '..#..']), 1)).toBeNull();
});

test('a route to the same hex costs nothing', () => {
  expect(new PathFinder(grid).route(7, 7, () => 1, 1)).toEqual({ hexes: [7], cost: 0 });
});

test('a spread visits each hex once, cheapest first', () => {
  const costs = [];
  const visit = (_hex, cost) => costs.push(cost) < 0;
  expect(new PathFinder(grid).spread(0, () => 1, visit)).toBe(NO_HEX);
  expect(costs.join('')).toBe('01122223333344444455');
});

/** Bellman and Ford's method: slow, and plainly right. */
function leastCosts(layout, from, weights) {
  const costs = weights.map((_, hex) => (hex === from ? 0 : Infinity));
  for (const _ of weights) {
    for (const hex of weights.keys()) {
      for (const next of neighboursOf(layout, hex)) costs[next] = Math.min(costs[next], costs[hex] + weights[next]);
    }
  }
  return costs;
}

test.each(LAYOUTS)('on %s hexes with %s offset, one finder gives the cheapest route every time', (...shape) => {
  const layout = gridPair(...shape).grid;
  const finder = new PathFinder(layout);
  const anyWeights = fc.array(fc.constantFrom(1, 2, 3, 8, Infinity), { minLength: 42, maxLength: 42 });
  fc.assert(
    fc.property(anyWeights, fc.nat(41), fc.nat(41), (weights, from, to) => {
      const route = finder.route(from, to, (_, next) => weights[next], 1);
      const walked = route?.hexes.slice(1).reduce((sum, hex) => sum + weights[hex], 0) ?? Infinity;
      const least = leastCosts(layout, from, weights)[to];
      expect([route?.cost ?? Infinity, walked]).toEqual([least, least]);
    }),
    { seed: 1, numRuns: 60 },
  );
});
