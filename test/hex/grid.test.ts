import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  boundsOf,
  centreOf,
  cornerRadiusFt,
  distanceFt,
  hexAreaSqFt,
  hexAt,
  hexOf,
  makeGrid,
  NO_HEX,
  neighbourOf,
  neighboursOf,
} from '../../src/hex/grid.ts';
import { gridPair, LAYOUTS } from './layouts.ts';

test('the default grid is flat-topped with odd columns lowered', () => {
  const grid = makeGrid({ columns: 3, rows: 2, hexFt: 10 });
  expect(centreOf(grid, 0)).toEqual({ x: 0, y: 0 });
  expect(centreOf(grid, 1).x).toBeCloseTo(8.660254);
  expect(centreOf(grid, 1).y).toBe(5);
  expect(centreOf(grid, 3)).toEqual({ x: 0, y: 10 });
});

test('a hex 10 ft across covers 86.6 sq ft and reaches 5.77 ft to a corner', () => {
  const grid = makeGrid({ columns: 1, rows: 1, hexFt: 10 });
  expect(hexAreaSqFt(grid)).toBeCloseTo(86.60254);
  expect(cornerRadiusFt(grid)).toBeCloseTo(5.773503);
});

test('a column or row off the map has no hex, and does not wrap', () => {
  const grid = makeGrid({ columns: 3, rows: 2, hexFt: 10 });
  expect(hexOf(grid, 2, 1)).toBe(5);
  expect([hexOf(grid, 3, 0), hexOf(grid, -1, 1), hexOf(grid, 0, 2), hexOf(grid, 1, -1)]).toEqual([-1, -1, -1, -1]);
});

test('a position that is not finite lies in no hex', () => {
  const grid = makeGrid({ columns: 3, rows: 2, hexFt: 10 });
  expect([hexAt(grid, Number.NaN, 0), hexAt(grid, 0, Infinity), hexAt(grid, 1e300, 0)]).toEqual([-1, -1, -1]);
});

describe.each(LAYOUTS)('%s hexes with %s offset', (orientation, offset) => {
  const { grid, reference, hexes } = gridPair(orientation, offset);

  test('centres are where honeycomb puts them', () => {
    for (const [index, hex] of hexes.entries()) {
      expect(centreOf(grid, index).x).toBeCloseTo(hex.x, 9);
      expect(centreOf(grid, index).y).toBeCloseTo(hex.y, 9);
    }
  });

  test('any point, on the map or off it, falls in the hex that honeycomb finds', () => {
    // Steps of an irrational size never land on an edge, where either hex would be right.
    const feet = fc.integer({ min: -600, max: 2400 }).map((step) => (step + 0.5) * Math.PI * 0.03);
    fc.assert(
      fc.property(feet, feet, (x, y) => {
        const found = reference.pointToHex({ x, y }, { allowOutside: false });
        expect(hexAt(grid, x, y)).toBe(found ? found.row * 7 + found.col + 0 : NO_HEX);
      }),
      { seed: 1, numRuns: 1000 },
    );
  });

  test('neighbours are the hexes one step away', () => {
    for (const [index, hex] of hexes.entries()) {
      const expected = hexes.flatMap((other, at) => (reference.distance(hex, other) === 1 ? [at] : []));
      expect(neighboursOf(grid, index).toSorted((a, b) => a - b)).toEqual(expected);
    }
  });

  test('the six directions go in turn around a hex, each opposite the third after it', () => {
    for (const hex of [16, 17, 23, 24]) {
      for (let direction = 0; direction < 6; direction++) {
        const next = neighbourOf(grid, hex, direction);
        expect(neighbourOf(grid, next, (direction + 3) % 6)).toBe(hex);
        expect(distanceFt(grid, next, neighbourOf(grid, hex, (direction + 1) % 6))).toBeCloseTo(30);
      }
    }
  });

  test.each([
    [7, 6],
    [1, 6],
    [7, 1],
    [1, 1],
  ])('the bounds of %i x %i hexes touch the outermost corners', (columns, rows) => {
    const corners = hexes.filter((hex) => hex.col < columns && hex.row < rows).flatMap((hex) => hex.corners);
    const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
    expect(boundsOf({ ...grid, columns, rows })).toEqual({
      left: expect.closeTo(Math.min(...xs)),
      top: expect.closeTo(Math.min(...ys)),
      right: expect.closeTo(Math.max(...xs)),
      bottom: expect.closeTo(Math.max(...ys)),
    });
  });
});
