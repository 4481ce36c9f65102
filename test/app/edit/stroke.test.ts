import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hexesCrossed } from '../../../src/app/edit/stroke.ts';
import { centreOf, hexAt, makeGrid, NO_HEX, neighboursOf } from '../../../src/hex/grid.ts';
import { gridPair, LAYOUTS } from '../../hex/layouts.ts';

const grid = makeGrid({ columns: 5, rows: 4, hexFt: 10 });

test('a pointer that stays still crosses its own hex', () => {
  expect(hexesCrossed(grid, centreOf(grid, 7), centreOf(grid, 7))).toEqual([7]);
});

test('a flick right across the map, from outside to outside, crosses a whole column', () => {
  expect(hexesCrossed(grid, { x: 0, y: -100 }, { x: 0, y: 100 })).toEqual([0, 5, 10, 15]);
});

test('a stroke that misses the map crosses nothing', () => {
  expect(hexesCrossed(grid, { x: -50, y: -100 }, { x: -50, y: 100 })).toEqual([]);
});

test.each(LAYOUTS)('on %s hexes with %s offset a stroke has no gap, and ends under the pointer', (...shape) => {
  const layout = gridPair(...shape).grid;
  const point = fc.record({ x: fc.integer({ min: -60, max: 260 }), y: fc.integer({ min: -60, max: 260 }) });
  fc.assert(
    fc.property(point, point, (from, to) => {
      const hexes = hexesCrossed(layout, from, to);
      const end = hexAt(layout, to.x, to.y);
      expect(hexes.slice(1).filter((hex, step) => !neighboursOf(layout, hexes[step]).includes(hex))).toEqual([]);
      if (end !== NO_HEX) expect(hexes.at(-1)).toBe(end);
    }),
    { seed: 1, numRuns: 150 },
  );
});
