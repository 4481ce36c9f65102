import { NO_HEX, neighbourOf, type Point } from '../../hex/grid.ts';
import { PALETTE } from '../palette.ts';
import { RELIEF_STRENGTH, reliefOf } from '../relief.ts';
import { cellCentre, cornerOf, onPatch, type Patch, patchOf, traceRegions } from './patch.ts';
import type { Sheet } from './sheet.ts';
import { drawMark } from './svg.ts';

/** Larger hexes get more washes, as the steps between them would show. */
const [FEWEST_WASHES, MOST_WASHES] = [5, 12];
const LEAST_CELL_PX = 5;
const MOST_CELLS = 70_000;

/** A closed curve that rounds off every corner. Points are whole numbers, so that relative steps do not drift. */
function curveThrough(points: Point[]): string {
  const last = points[points.length - 1];
  const steps = points.flatMap((point, index) => {
    const [before, next] = [points[index - 1] ?? last, points[index + 1] ?? points[0]];
    return [point.x - before.x, point.y - before.y, next.x - before.x, next.y - before.y].map((step) => step / 2);
  });
  return `M${(last.x + points[0].x) / 2} ${(last.y + points[0].y) / 2}q${steps.join(' ').replaceAll(' -', '-')}z`;
}

/** Where `values` are above `level`, with the line run between hex centres as a contour is. */
function contour(patch: Patch, values: Float32Array, level: number): string {
  let data = '';
  const crossing = (edge: number): Point => {
    const [cell, direction] = [Math.floor(edge / 6), edge % 6];
    const beyond = neighbourOf(patch.grid, cell, direction);
    // At the map's edge the line runs outside, where it is painted over.
    const share = beyond === NO_HEX ? 1 : (values[cell] - level) / (values[cell] - values[beyond]);
    const [centre, from, to] = [cellCentre(patch, cell), cornerOf(patch, direction - 1), cornerOf(patch, direction)];
    return { x: Math.round(centre.x + (from.x + to.x) * share), y: Math.round(centre.y + (from.y + to.y) * share) };
  };
  const above = values.map((value) => Number(value > level));
  traceRegions(patch, above, (_, loop) => {
    data += curveThrough(loop.map(crossing));
  });
  return data;
}

/** Relief as thin washes laid one on another, which looks soft without a blur. */
export function drawShading(sheet: Sheet, hexes: Patch): string {
  const stride = Math.max(LEAST_CELL_PX / sheet.options.hexPx, Math.sqrt(hexes.hexes.length / MOST_CELLS));
  const patch = patchOf(sheet, Math.ceil(stride));
  const relief = reliefOf(sheet.view.map);
  const count = Math.min(MOST_WASHES, Math.max(FEWEST_WASHES, Math.round(sheet.options.hexPx / 5)));
  const levels = Array.from({ length: count }, (_, wash) => 0.04 + (0.8 * (wash + 0.5)) / count);
  const washes = [-1, 1].flatMap((side) => {
    const values = Float32Array.from(patch.hexes, (hex) => side * relief[hex]);
    const fill = side < 0 ? PALETTE.shadow : PALETTE.sunlight;
    return levels.map((level) => ({
      d: contour(patch, values, level),
      fill,
      opacity: RELIEF_STRENGTH / count,
    }));
  });
  return onPatch(patch, washes.map(drawMark).join(''));
}
