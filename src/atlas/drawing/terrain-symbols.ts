import { type Bounds, columnOf, hexAt, type Point, rowOf } from '../../hex/grid.ts';
import { HOLE } from '../../world/terrain.ts';
import { GLYPH_SIZE, jitter } from '../symbols/glyph.ts';
import {
  GENERALISE_BELOW_PX,
  isSpaced,
  STREW_ABOVE_PX,
  spacedSize,
  symbolSize,
  symbolStray,
} from '../symbols/placing.ts';
import { LEAST_SYMBOL_PX, TERRAIN_GLYPHS, VARIANTS, variantOf } from '../symbols/terrain.ts';
import type { PlacedName } from './names.ts';
import { cellCentre, HEX_UNITS, onPatch, outlinesOf, type Patch } from './patch.ts';
import { pattern, type Sheet, stamp } from './sheet.ts';
import { drawGlyph, drawMark, group, placeAt } from './svg.ts';

/** Past this many hexes, symbols come from a repeating tile, as one element a hex would swamp a viewer. */
const MOST_SYMBOLS = 70_000;
const TILE_HEXES = 12;
const STREWN_PX = 130;

function strayed({ x, y }: Point, hex: number, size: number): Point {
  const stray = symbolStray(hex, size);
  return { x: x + Math.round(stray.x * HEX_UNITS), y: y + Math.round(stray.y * HEX_UNITS) };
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
  // A hex much taller than the lettering has room for both.
  for (const name of names) if (!name.moves && options.hexPx < 2 * name.style.sizePx) clear(name.box);
  return cleared;
}

function drawStamped(sheet: Sheet, patch: Patch, names: readonly PlacedName[]): string {
  const { land, map } = sheet.view;
  const cleared = clearedHexes(sheet, names);
  const symbols = Array.from(patch.hexes).flatMap((hex, cell) => {
    const [terrain, variant] = [land.terrain[hex], variantOf(map.grid, hex)];
    const glyph = TERRAIN_GLYPHS[terrain]?.[variant];
    const size =
      glyph?.length && !cleared.has(hex)
        ? symbolSize(map.grid, land.terrain, hex, sheet.options.hexPx < GENERALISE_BELOW_PX)
        : 0;
    if (size * sheet.options.hexPx < LEAST_SYMBOL_PX) return [];
    const at = strayed(cellCentre(patch, cell), hex, size);
    return {
      y: at.y,
      svg: stamp(sheet, `t${terrain}-${variant}-${Math.round(size * 100)}`, glyph, HEX_UNITS * size, at),
    };
  });
  return symbols
    .sort((one, other) => one.y - other.y)
    .map((symbol) => symbol.svg)
    .join('');
}

function drawTiled(sheet: Sheet, patch: Patch): string {
  // Two more lines each way, which wrap round, make whole the symbols that the tile's edge cuts.
  const side = TILE_HEXES + 4;
  const tile = { ...patch, grid: { ...patch.grid, columns: side, rows: side } };
  const [start, end] = [2, 2 + TILE_HEXES].map((line) => cellCentre(tile, line * side + line));
  const outlines = outlinesOf(patch, (hex) => (sheet.view.land.terrain[hex] + 1) % (HOLE + 1));
  const regions = [...outlines].map(([kind, d]) => {
    const size = sheet.options.hexPx < GENERALISE_BELOW_PX ? spacedSize(kind - 1) : undefined;
    const symbols = Array.from({ length: side * side }, (_, cell) => {
      if (size && !isSpaced(tile.grid, cell)) return '';
      const wrapped = (rowOf(tile.grid, cell) % TILE_HEXES) * side + (columnOf(tile.grid, cell) % TILE_HEXES);
      const { x, y } = strayed(cellCentre(tile, cell), wrapped, size ?? 1);
      const transform = placeAt(x - start.x, y - start.y, ((size ?? 1) * HEX_UNITS) / GLYPH_SIZE);
      return group({ transform }, drawGlyph(TERRAIN_GLYPHS[kind - 1][variantOf(tile.grid, wrapped)]));
    });
    const content = group({ fill: 'none', 'stroke-linecap': 'round', 'stroke-linejoin': 'round' }, symbols.join(''));
    return drawMark({
      d,
      fill: pattern(sheet, `tile${kind}`, { ...start, width: end.x - start.x, height: end.y - start.y }, content),
    });
  });
  return regions.join('');
}

/** Small symbols on a lattice that is fixed to the ground. */
function drawStrewn(sheet: Sheet): string {
  const { view, area, originX, originY, pxPerFt } = sheet;
  const stepsIn = (from: number, to: number): number[] =>
    Array.from(
      { length: Math.ceil((to - from) / STREWN_PX) + 3 },
      (_, step) => Math.floor(from / STREWN_PX) - 1 + step,
    );
  const symbols = stepsIn(area.top - originY, area.bottom - originY).flatMap((row) =>
    stepsIn(area.left - originX, area.right - originX).map((column) => {
      const lot = (salt: number): number => jitter(column, 4 * row + salt);
      const [x, y] = [(column + 0.6 * lot(0)) * STREWN_PX, (row + 0.6 * lot(1)) * STREWN_PX];
      const [terrain, variant] = [
        view.land.terrain[hexAt(view.map.grid, x / pxPerFt, y / pxPerFt)],
        Math.floor(lot(2) * VARIANTS),
      ];
      const glyph = TERRAIN_GLYPHS[terrain]?.[variant];
      return glyph?.length
        ? stamp(sheet, `t${terrain}-${variant}`, glyph, STREWN_PX * 0.6, { x: originX + x, y: originY + y })
        : '';
    }),
  );
  return symbols.join('');
}

export function drawTerrainSymbols(sheet: Sheet, patch: Patch, names: readonly PlacedName[]): string {
  const { layer, hexPx } = sheet.options;
  const isTiled = patch.hexes.length > MOST_SYMBOLS;
  // Generalised symbols are about two hexes wide, so they outlast the rest.
  if (layer !== 'terrain' || hexPx < LEAST_SYMBOL_PX / (isTiled ? 1 : 2)) return '';
  if (hexPx > STREW_ABOVE_PX) return drawStrewn(sheet);
  return onPatch(patch, isTiled ? drawTiled(sheet, patch) : drawStamped(sheet, patch, names));
}
