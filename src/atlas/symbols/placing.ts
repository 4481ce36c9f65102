import { columnOf, type Grid, neighboursOf, type Point, rowOf } from '../../hex/grid.ts';
import { TERRAINS, type Terrain } from '../../world/terrain.ts';
import { jitter } from './glyph.ts';

/** Past this many pixels a hex, one symbol would be a giant, so the hex is strewn with them. */
export const STREW_ABOVE_PX = 320;
/** Under this many pixels a hex, ranges, woods and dunes are drawn as fewer, larger symbols, as a cartographer would. */
export const GENERALISE_BELOW_PX = 24;
/** A symbol's size in hex widths: close up, then generalised at the edge of its region and within it. */
const SIZES: Partial<Record<Terrain, readonly [number, number, number]>> = {
  forest: [1.15, 1.6, 2],
  mountains: [1.25, 1.9, 2.5],
  'rocky-badlands': [1, 1.4, 1.6],
  oasis: [1.1, 1.6, 2.1],
  'sandy-wastes': [1, 1.2, 1.8],
  'salt-flats': [1, 1.1, 1.6],
  silt: [1, 1, 2.2],
  water: [1, 1, 1.7],
  obsidian: [1, 1.1, 1.7],
};

/** True for one hex in three, no two of them neighbours. */
export function isSpaced(grid: Grid, hex: number): boolean {
  const [column, row] = [columnOf(grid, hex), rowOf(grid, hex)];
  const [line, place] = grid.orientation === 'flat' ? [column, row] : [row, column];
  return (place + (line & 1) * (grid.offset === 'odd' ? 2 : 1)) % 3 === 0;
}

/** A hex's symbol in hex widths, or 0 where a neighbour's larger one stands for it. */
export function symbolSize(grid: Grid, terrains: Uint8Array, hex: number, generalised: boolean): number {
  const terrain = terrains[hex];
  const sizes = SIZES[TERRAINS[terrain]];
  if (!sizes) return 1;
  if (!generalised) return sizes[0];
  const alike = neighboursOf(grid, hex).filter((next) => terrains[next] === terrain);
  if (!isSpaced(grid, hex)) return alike.some((next) => isSpaced(grid, next)) ? 0 : sizes[0];
  return sizes[alike.length === 6 ? 2 : 1];
}

/** The size of the spaced symbols in the heart of a region, or undefined for a terrain that is never generalised. */
export const spacedSize = (terrain: number): number | undefined => SIZES[TERRAINS[terrain]]?.[2];

/** Large symbols stray from their centres, which would otherwise show as rows. In hex widths. */
export function symbolStray(hex: number, size: number): Point {
  const stray = (salt: number): number => (jitter(hex, salt) - 0.5) * (size - 1) * 0.43;
  return { x: stray(1), y: stray(2) };
}
