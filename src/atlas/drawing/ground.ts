import { hexOf, NO_HEX, neighbourOf } from '../../hex/grid.ts';
import { HOLE } from '../../world/terrain.ts';
import type { MapView } from '../../world/view.ts';
import { alongRamp, type Colour } from '../colour.ts';
import { type LayerId, livingCover, RAMPS, wornColour } from '../layers.ts';
import { FERTILITY_COLOURS, PALETTE } from '../palette.ts';
import { isSea } from '../relief.ts';
import { GLYPH_SIZE } from '../symbols/glyph.ts';
import { LEAST_SYMBOL_PX, TERRAIN_GLYPHS, variantOf } from '../symbols/terrain.ts';
import {
  cellCentre,
  edgeSteps,
  HEX_UNITS,
  moveToEdge,
  onPatch,
  outlinesOf,
  type Patch,
  patchOf,
  traceRegions,
} from './patch.ts';
import { drawShading } from './shading.ts';
import { pattern, type Sheet, stamp } from './sheet.ts';
import { drawGlyph, drawMark, group, placeAt } from './svg.ts';

/** Shares are drawn in this many steps, so that hexes merge into few paths. */
const STEPS = 16;
const LEAST_CELL_PX = 1.5;
/** Past this many hexes, symbols come from a repeating tile, as one element a hex would swamp a viewer. */
const MOST_SYMBOLS = 70_000;
const TILE_HEXES = 6;
/** Fills are numbered from 1, and those of the seas from here. */
const SEA = 1024;

function fillNumber({ land }: MapView, layer: LayerId, hex: number): number {
  const terrain = land.terrain[hex];
  if (terrain === HOLE) return 0;
  const first = isSea(terrain) ? SEA + 1 : 1;
  if (layer === 'terrain') return first + terrain * (STEPS + 1) + Math.round(livingCover(land, hex) * STEPS);
  return first + (layer === 'fertility' ? land.fertility[hex] : Math.round(land[layer][hex] * STEPS));
}

function fillColour(layer: LayerId, number: number): Colour {
  const step = (number % SEA) - 1;
  if (layer === 'terrain') return wornColour(Math.floor(step / (STEPS + 1)), (step % (STEPS + 1)) / STEPS);
  return layer === 'fertility' ? FERTILITY_COLOURS[step] : alongRamp(RAMPS[layer].stops, step / STEPS);
}

/** The edges where sea meets land, but not those where it meets a hole or the end of the map. */
function coastOf(patch: Patch, terrain: Uint8Array): string {
  const steps = edgeSteps(patch);
  const seas = patch.hexes.map((hex) => Number(isSea(terrain[hex])));
  let data = '';
  traceRegions(patch, seas, (_, loop) => {
    let drawing = false;
    for (const edge of loop) {
      const [cell, direction] = [Math.floor(edge / 6), edge % 6];
      const beyond = neighbourOf(patch.grid, cell, direction);
      const isShore = beyond !== NO_HEX && terrain[patch.hexes[beyond]] !== HOLE;
      if (isShore) data += (drawing ? '' : moveToEdge(patch, cell, direction)) + steps[direction];
      drawing = isShore;
    }
  });
  return data;
}

function drawStampedSymbols(sheet: Sheet, patch: Patch): string {
  const { land, map } = sheet.view;
  const symbols = Array.from(patch.hexes, (hex, cell) => {
    const variant = variantOf(map.grid, hex);
    const glyph = TERRAIN_GLYPHS[land.terrain[hex]]?.[variant];
    return glyph?.length
      ? stamp(sheet, `t${land.terrain[hex]}-${variant}`, glyph, HEX_UNITS, cellCentre(patch, cell))
      : '';
  });
  return symbols.join('');
}

function drawTiledSymbols(sheet: Sheet, patch: Patch): string {
  // With one more line each way, which wraps round, symbols cut by the tile's edge are whole again.
  const tile = { ...patch, grid: { ...patch.grid, columns: TILE_HEXES + 1, rows: TILE_HEXES + 1 } };
  const cells = Array.from({ length: (TILE_HEXES + 1) * (TILE_HEXES + 1) }, (_, cell) => cell);
  const { x: width, y: height } = cellCentre(tile, cells.length - 1);
  const outlines = outlinesOf(patch, (hex) => (sheet.view.land.terrain[hex] + 1) % (HOLE + 1));
  const regions = [...outlines].map(([kind, d]) => {
    const symbols = cells.map((cell) => {
      const wrapped = hexOf(
        tile.grid,
        (cell % (TILE_HEXES + 1)) % TILE_HEXES,
        Math.floor(cell / (TILE_HEXES + 1)) % TILE_HEXES,
      );
      const { x, y } = cellCentre(tile, cell);
      const glyph = TERRAIN_GLYPHS[kind - 1][variantOf(tile.grid, wrapped)];
      return group({ transform: placeAt(x, y, HEX_UNITS / GLYPH_SIZE) }, drawGlyph(glyph));
    });
    return drawMark({ d, fill: pattern(sheet, `tile${kind}`, { x: 0, y: 0, width, height }, symbols.join('')) });
  });
  return regions.join('');
}

/** Colours, relief, coasts and terrain symbols. `hexes` is the patch with a cell for every hex. */
export function drawGround(sheet: Sheet, hexes: Patch): string {
  const { view, options, pen } = sheet;
  const patch = options.hexPx < LEAST_CELL_PX ? patchOf(sheet, Math.ceil(LEAST_CELL_PX / options.hexPx)) : hexes;
  const px = 1 / patch.pxPerUnit;
  const outlines = [...outlinesOf(patch, (hex) => fillNumber(view, options.layer, hex))];
  const fills = (seas: boolean): string =>
    outlines
      .filter(([number]) => number > SEA === seas)
      // The hairline closes the pale seams that smoothing leaves between neighbouring fills.
      .map(([number, d]) =>
        drawMark({
          d,
          fill: fillColour(options.layer, number),
          stroke: fillColour(options.layer, number),
          width: 0.5 * px,
        }),
      )
      .join('');
  const coast = coastOf(patch, view.land.terrain);
  // The land is laid over the inner half of these, leaving bands of shallows.
  const shallows = [18, 10, 4].map((width) =>
    drawMark({ d: coast, stroke: PALETTE.coast, width: Math.min(width * pen * px, width * 1.2), opacity: 0.08 }),
  );
  const shore = drawMark({ d: coast, stroke: PALETTE.coast, width: Math.min(1.1 * pen * px, 5) });
  const hasSymbols = options.layer === 'terrain' && options.hexPx >= LEAST_SYMBOL_PX;
  const drawSymbols = hexes.hexes.length > MOST_SYMBOLS ? drawTiledSymbols : drawStampedSymbols;
  return [
    onPatch(patch, fills(true) + shallows.join('') + fills(false)),
    // Shading would falsify a colour that is read against the legend.
    options.layer === 'terrain' ? drawShading(sheet) : '',
    onPatch(patch, shore + (hasSymbols ? drawSymbols(sheet, hexes) : '')),
  ].join('');
}
