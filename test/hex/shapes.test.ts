import { describe, expect, test } from 'vitest';
import { distanceFt, makeGrid, neighboursOf } from '../../src/hex/grid.ts';
import { cornerOffsets, floodFrom, hexesAround, hexesBetween } from '../../src/hex/shapes.ts';
import { gridPair, LAYOUTS } from './layouts.ts';

const sorted = (hexes) => hexes.toSorted((a, b) => a - b);

describe.each(LAYOUTS)('%s hexes with %s offset', (orientation, offset) => {
  const { grid, reference, hexes } = gridPair(orientation, offset);

  test('the six corners lie 17.32 ft from the centre of a 30-ft hex, with a side or a corner on top', () => {
    const corners = cornerOffsets(grid);
    expect(corners.map(({ x, y }) => Math.hypot(x, y).toFixed(2))).toEqual(Array(6).fill('17.32'));
    expect(Math.min(...corners.map(({ y }) => y))).toBeCloseTo(orientation === 'flat' ? -15 : -17.32);
  });

  test('the hexes around one are all those within that many steps, itself first', () => {
    for (const [index, hex] of hexes.entries()) {
      for (const steps of [0, 1, 2, 3]) {
        const around = hexesAround(grid, index, steps);
        expect(around[0]).toBe(index);
        expect(sorted(around)).toEqual(
          hexes.flatMap((other, at) => (reference.distance(hex, other) <= steps ? [at] : [])),
        );
      }
    }
  });

  test('a line between any two hexes is as short as can be and has no gap, even along an edge', () => {
    for (const from of hexes.keys()) {
      for (const to of hexes.keys()) {
        const line = hexesBetween(grid, from, to);
        expect([line[0], line.at(-1), line.length]).toEqual([from, to, reference.distance(hexes[from], hexes[to]) + 1]);
        expect(line.slice(1).filter((hex, step) => distanceFt(grid, line[step], hex) > 30.01)).toEqual([]);
      }
    }
  });
});

describe('a flood', () => {
  const grid = makeGrid({ columns: 5, rows: 3, hexFt: 10 });
  const art = ['..#..', '..#..', '..#..'].join('');

  test('stops at a wall', () => {
    expect(sorted(floodFrom(grid, 0, (hex) => art[hex] === '.'))).toEqual([0, 1, 5, 6, 10, 11]);
  });

  test('is empty when its start does not belong', () => {
    expect(floodFrom(grid, 2, (hex) => art[hex] === '.')).toEqual([]);
  });

  test('covers a map of one hex, which has no neighbours', () => {
    const single = makeGrid({ columns: 1, rows: 1, hexFt: 10 });
    expect(neighboursOf(single, 0)).toEqual([]);
    expect(floodFrom(single, 0, () => true)).toEqual([0]);
  });
});
