import { defineHex, Grid as Honeycomb, Orientation, rectangle } from 'honeycomb-grid';
import { makeGrid } from '../../src/hex/grid.ts';

export const LAYOUTS = [
  ['flat', 'odd'],
  ['flat', 'even'],
  ['pointy', 'odd'],
  ['pointy', 'even'],
] as const;

/** The same 7 x 6 grid twice: ours, and honeycomb's as the reference. Both lists of hexes run row by row. */
export function gridPair(orientation: 'flat' | 'pointy', offset: 'odd' | 'even') {
  const grid = makeGrid({ columns: 7, rows: 6, hexFt: 30, orientation, offset });
  const Hex = defineHex({
    dimensions: 30 / Math.sqrt(3),
    orientation: orientation === 'flat' ? Orientation.FLAT : Orientation.POINTY,
    offset: offset === 'odd' ? -1 : 1,
  });
  const reference = new Honeycomb(Hex, rectangle({ width: 7, height: 6 }));
  const hexes = Array.from({ length: 42 }, (_, hex) => new Hex({ col: hex % 7, row: Math.floor(hex / 7) }));
  return { grid, reference, hexes };
}
