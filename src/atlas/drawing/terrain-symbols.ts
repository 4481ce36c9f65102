import { type Bounds, columnOf, type Grid, hexAt, neighboursOf, rowOf } from '../../hex/grid.ts';
import { HOLE, terrainCode } from '../../world/terrain.ts';
import { GLYPH_SIZE, jitter } from '../symbols/glyph.ts';
import { LEAST_SYMBOL_PX, TERRAIN_GLYPHS, variantOf } from '../symbols/terrain.ts';
import type { PlacedName } from './names.ts';
import { cellCentre, HEX_UNITS, onPatch, outlinesOf, type Patch } from './patch.ts';
import { pattern, type Sheet, stamp } from './sheet.ts';
import { drawGlyph, drawMark, group, placeAt } from './svg.ts';

/** Past this many hexes, symbols come from a repeating tile, as one element a hex would swamp a viewer. */
const MOST_SYMBOLS = 70_000;
const TILE_HEXES = 6;
/** Under this many pixels a hex, a range is drawn as fewer, larger peaks, as a cartographer would generalise it. */
const GENERALISE_BELOW_PX = 24;
const [MOUNTAINS, BADLANDS, FOREST] = (['mountains', 'rocky-badlands', 'forest'] as const).map(terrainCode);

/** True for one hex in three, no two of them neighbours. */
function isSpaced(grid: Grid, hex: number): boolean {
  const [column, row] = [columnOf(grid, hex), rowOf(grid, hex)];
  const [line, place] = grid.orientation === 'flat' ? [column, row] : [row, column];
  return (place + (line & 1) * (grid.offset === 'odd' ? 2 : 1)) % 3 === 0;
}

/** A hex's symbol in hex widths, or 0 where a neighbour's larger one stands for it. */
function sizeOf({ view, options }: Sheet, hex: number): number {
  const { grid } = view.map;
  const terrain = view.land.terrain[hex];
  if (terrain === FOREST) return 1.15;
  if (terrain !== MOUNTAINS && terrain !== BADLANDS) return 1;
  if (options.hexPx >= GENERALISE_BELOW_PX) return terrain === MOUNTAINS ? 1.25 : 1;
  const alike = neighboursOf(grid, hex).filter((next) => view.land.terrain[next] === terrain);
  if (!isSpaced(grid, hex)) return alike.some((next) => isSpaced(grid, next)) ? 0 : 1.1;
  if (terrain === BADLANDS) return 1.5;
  return alike.length === 6 ? 2.6 : 1.9;
}

/** The hexes that lie under a place's symbol or a name, and are left plain so that those can be read. */
function clearedHexes({ view, options, originX, originY, pxPerFt }: Sheet, names: readonly PlacedName[]): Set<number> {
  const cleared = new Set(view.map.places.map((place) => place.hex));
  const step = options.hexPx / 2;
  const clear = ({ left, top, right, bottom }: Bounds): void => {
    for (let y = top + (bottom - top) / 5; y < bottom; y += step) {
      for (let x = left; x < right; x += step)
        cleared.add(hexAt(view.map.grid, (x - originX) / pxPerFt, (y - originY) / pxPerFt));
    }
  };
  for (const name of names) if (!name.moves) clear(name.box);
  return cleared;
}

function drawStamped(sheet: Sheet, patch: Patch, names: readonly PlacedName[]): string {
  const { land, map } = sheet.view;
  const cleared = clearedHexes(sheet, names);
  const symbols = Array.from(patch.hexes).flatMap((hex, cell) => {
    const [terrain, variant] = [land.terrain[hex], variantOf(map.grid, hex)];
    const glyph = TERRAIN_GLYPHS[terrain]?.[variant];
    const size = glyph?.length && !cleared.has(hex) ? sizeOf(sheet, hex) : 0;
    if (size === 0) return [];
    const { x, y } = cellCentre(patch, cell);
    // Large symbols stray from their centres, which would otherwise show as rows.
    const stray = (salt: number): number => Math.round((jitter(hex, salt) - 0.5) * (size - 1) * 6);
    const at = { x: x + stray(1), y: y + stray(2) };
    return {
      y: at.y,
      svg: stamp(sheet, `t${terrain}-${variant}-${Math.round(size * 10)}`, glyph, HEX_UNITS * size, at),
    };
  });
  return symbols
    .sort((one, other) => one.y - other.y)
    .map((symbol) => symbol.svg)
    .join('');
}

function drawTiled(sheet: Sheet, patch: Patch): string {
  // With one more line each way, which wraps round, symbols cut by the tile's edge are whole again.
  const side = TILE_HEXES + 1;
  const tile = { ...patch, grid: { ...patch.grid, columns: side, rows: side } };
  const { x: width, y: height } = cellCentre(tile, side * side - 1);
  const outlines = outlinesOf(patch, (hex) => (sheet.view.land.terrain[hex] + 1) % (HOLE + 1));
  const regions = [...outlines].map(([kind, d]) => {
    const symbols = Array.from({ length: side * side }, (_, cell) => {
      const wrapped = (rowOf(tile.grid, cell) % TILE_HEXES) * side + (columnOf(tile.grid, cell) % TILE_HEXES);
      const { x, y } = cellCentre(tile, cell);
      return group(
        { transform: placeAt(x, y, HEX_UNITS / GLYPH_SIZE) },
        drawGlyph(TERRAIN_GLYPHS[kind - 1][variantOf(tile.grid, wrapped)]),
      );
    });
    const content = group({ fill: 'none', 'stroke-linecap': 'round', 'stroke-linejoin': 'round' }, symbols.join(''));
    return drawMark({ d, fill: pattern(sheet, `tile${kind}`, { x: 0, y: 0, width, height }, content) });
  });
  return regions.join('');
}

export function drawTerrainSymbols(sheet: Sheet, patch: Patch, names: readonly PlacedName[]): string {
  if (sheet.options.layer !== 'terrain' || sheet.options.hexPx < LEAST_SYMBOL_PX) return '';
  return onPatch(patch, patch.hexes.length > MOST_SYMBOLS ? drawTiled(sheet, patch) : drawStamped(sheet, patch, names));
}
