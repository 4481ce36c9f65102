import { NO_HEX, neighbourOf } from '../../hex/grid.ts';
import { HOLE, isSea } from '../../world/terrain.ts';
import { alongRamp, type Colour } from '../colour.ts';
import { livingCover, RAMPS, wornColour } from '../layers.ts';
import type { PageOptions } from '../page-options.ts';
import { FERTILITY_COLOURS, PALETTE } from '../palette.ts';
import { edgeSteps, moveToEdge, onPatch, outlinesOf, type Patch, patchOf, traceRegions } from './patch.ts';
import { drawShading } from './shading.ts';
import type { Sheet } from './sheet.ts';
import { drawMark } from './svg.ts';

/** Shares are drawn in this many steps, so that hexes merge into few paths. */
const STEPS = 16;
const LEAST_CELL_PX = 1.5;
/** Fills are numbered from 1, and those of the seas from here. */
const SEA = 1024;

function fillNumber({ view: { land }, options: { layer, before } }: Sheet, hex: number): number {
  const terrain = land.terrain[hex];
  if (terrain === HOLE) return 0;
  const first = isSea(terrain) ? SEA + 1 : 1;
  if (layer === 'terrain') return first + terrain * (STEPS + 1) + Math.round(livingCover(land, hex) * STEPS);
  if (layer === 'difference')
    return first + Math.round(((1 + land.cover[hex] - (before ?? land).cover[hex]) / 2) * STEPS);
  return first + (layer === 'fertility' ? land.fertility[hex] : Math.round(land[layer][hex] * STEPS));
}

function fillColour(layer: PageOptions['layer'], number: number): Colour {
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

/** Colours, relief and coasts. `hexes` is the patch with a cell for every hex. */
export function drawGround(sheet: Sheet, hexes: Patch): string {
  const { view, options, pen } = sheet;
  const patch = options.hexPx < LEAST_CELL_PX ? patchOf(sheet, Math.ceil(LEAST_CELL_PX / options.hexPx)) : hexes;
  const px = 1 / patch.pxPerUnit;
  const outlines = [...outlinesOf(patch, (hex) => fillNumber(sheet, hex))];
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
  return [
    onPatch(patch, fills(true) + shallows.join('') + fills(false)),
    // Shading would falsify a colour that is read against the legend.
    options.layer === 'terrain' ? drawShading(sheet, hexes) : '',
    onPatch(patch, shore),
  ].join('');
}
