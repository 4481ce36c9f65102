import { hexOf, type Point } from '../../hex/grid.ts';
import { labelOf } from '../../hex/labels.ts';
import { HIDDEN } from '../../world/map.ts';
import { HOLE } from '../../world/terrain.ts';
import { penFor } from '../lettering.ts';
import { PALETTE } from '../palette.ts';
import {
  cellCentre,
  edgeSteps,
  HEX_UNITS,
  moveToEdge,
  onPatch,
  outlineOf,
  outlineOnPage,
  type Patch,
} from './patch.ts';
import type { Sheet } from './sheet.ts';
import { drawGlyph, drawMark, element, group, precise, round, use } from './svg.ts';
import { texture } from './textures.ts';

const LEAST_GRID_PX = 6;
const LEAST_DIGIT_PX = 5;

// Alegreya's figures are old-style, in which 0101 reads as a word; these are plain. Each is 4 by 8, from its top left.
const DIGITS: Record<string, string> = {
  0: 'm2 0q-2 0-2 4t2 4 2-4-2-4',
  1: 'm.8 1.4l1.6-1.4v8',
  2: 'm0 1.6c.6-2.4 4.4-2 3.8.8q-.4 1.6-3.8 5.6h4',
  3: 'm.2 .8c3.8-2.4 5 2.8 1.4 3c4 0 2.6 5.8-1.6 3.6',
  4: 'm3 8v-8l-3.2 5.6h4.4',
  5: 'm3.7 0h-3.1l-.4 3.5c5-1.8 5 6.2-.2 4',
  6: 'm3.3 0c-4.3 .6-4.1 8-1.2 8c2.8 0 2.6-6.8-2-3.8',
  7: 'm0 0h4l-2.6 8',
  8: 'm2 3.7c-2.4-1-2-3.7 0-3.7s2.4 2.7 0 3.7s-2.6 4.3 0 4.3s2.4-3.3 0-4.3',
  9: 'm.7 8c4.3-.6 4.1-8 1.2-8c-2.8 0-2.6 6.8 2 3.8',
  '-': 'm.5 4.5h3',
};
const DIGIT_HEIGHT = 8;
const DIGIT_STEP = 6;

const count = (length: number, step = 1): number[] =>
  Array.from({ length: Math.ceil(length / step) }, (_, index) => index * step);

/** One line of hexes, three edges each, is repeated across the patch. The map's outline supplies the rest. */
function drawLines(sheet: Sheet, patch: Patch): string {
  const { grid } = patch;
  const flat = grid.orientation === 'flat';
  const cellAt = (line: number, place: number): number => (flat ? hexOf(grid, line, place) : hexOf(grid, place, line));
  const steps = edgeSteps(patch);
  const d = count(flat ? grid.rows : grid.columns)
    .map((place) => moveToEdge(patch, cellAt(0, place), 4) + steps[4] + steps[5] + steps[0])
    .join('');
  sheet.definitions.set('hex-line', element('path', { id: 'hex-line', d }));
  const starts = count(flat ? grid.columns : grid.rows).map((line) => cellCentre(patch, cellAt(line, 0)));
  const { hexPx } = sheet.options;
  const ink = {
    stroke: PALETTE.grid,
    'stroke-width': precise((0.55 * penFor(hexPx)) / patch.pxPerUnit),
    'stroke-opacity': round(Math.min(0.36, 0.08 + hexPx / 180)),
  };
  return group(ink, starts.map(({ x, y }) => use('hex-line', x, y)).join(''));
}

/**
 * A strip of column numbers is repeated down the patch, and a strip of row numbers across it. Where hexes are too
 * small to hold a number, only every second or tenth, say, has one.
 */
function drawNumbers(sheet: Sheet, patch: Patch): string {
  const whole = sheet.view.map.grid;
  const { hexPx } = sheet.options;
  const fittingPx = (Math.min(hexPx, 150) * 0.5 * DIGIT_HEIGHT) / (2 * Math.max(2.5, whole.labelDigits) * DIGIT_STEP);
  const digitPx = Math.max(LEAST_DIGIT_PX, fittingPx);
  const needsPx = (2 * whole.labelDigits * DIGIT_STEP * digitPx) / DIGIT_HEIGHT;
  const every = needsPx < hexPx * 0.7 ? 1 : 2 * Math.ceil((1.5 * needsPx) / hexPx);
  const scale = digitPx / DIGIT_HEIGHT / patch.pxPerUnit;
  const rise = every === 1 ? HEX_UNITS * (whole.orientation === 'flat' ? 0.44 : 0.38) : (DIGIT_HEIGHT * scale) / 2;
  const centre = (cell: number): Point => {
    const { x, y } = cellCentre(patch, cell);
    return { x: x / scale, y: y / scale };
  };
  const halves = (cell: number): string[] => {
    const hex = patch.hexes[cell];
    const column = (hex % whole.columns) + whole.firstColumn;
    const length = Math.max(whole.labelDigits, String(Math.abs(column)).length) + Number(column < 0);
    return [labelOf(whole, hex).slice(0, length), labelOf(whole, hex).slice(length)];
  };
  const write = (cell: number, half: number): string => {
    const { x, y } = centre(cell);
    const text = halves(cell)[half];
    const left = x + 1 - (half === 0 ? text.length * DIGIT_STEP : 0);
    return [...text]
      .map((digit, at) => `M${round(left + at * DIGIT_STEP)} ${round(y - rise / scale)}${DIGITS[digit]}`)
      .join('');
  };
  const { columns, rows } = patch.grid;
  const across = count(columns).filter((cell) => (patch.hexes[cell] % whole.columns) % every === 0);
  const down = count(rows * columns, columns).filter(
    (cell) => Math.floor(patch.hexes[cell] / whole.columns) % every === 0,
  );
  const strips = [across, down].map((cells, half) => {
    const id = `numbers${half}`;
    sheet.definitions.set(id, element('path', { id, d: cells.map((cell) => write(cell, half)).join('') || 'M0 0' }));
    return [down, across][half].map((cell) => use(id, centre(cell).x, centre(cell).y)).join('');
  });
  return group(
    { transform: `scale(${precise(scale)})` },
    group({ stroke: PALETTE.bone, 'stroke-width': 3, 'stroke-opacity': 0.45 }, strips.join('')) +
      group({ stroke: PALETTE.ink, 'stroke-width': 1, 'stroke-opacity': 0.85 }, strips.join('')),
  );
}

/** Unexplored hexes, the grid and its numbers; then blank paper over the holes and all that lies off the map. */
export function drawHexGrid(sheet: Sheet, patch: Patch): string {
  const { view, options, pen } = sheet;
  const isUnexplored = (hex: number): boolean => options.players && view.map.visibility[hex] === HIDDEN;
  const onMap = outlineOf(patch, (hex) => view.land.terrain[hex] !== HOLE || isUnexplored(hex));
  const unexplored = options.players ? outlineOnPage(patch, isUnexplored) : '';
  const px = 1 / patch.pxPerUnit;
  const reach = Math.ceil(2 * HEX_UNITS + 200 * pen * px);
  const far = reach + HEX_UNITS * Math.max(patch.grid.columns, patch.grid.rows);
  const surround = `M${-reach} ${-reach}H${far}V${far}H${-reach}z`;
  const parts = [
    options.grid && options.hexPx >= LEAST_GRID_PX ? drawLines(sheet, patch) : '',
    options.numbers ? drawNumbers(sheet, patch) : '',
    element('path', { fill: PALETTE.paper, 'fill-rule': 'evenodd', d: surround + onMap }),
    options.grid || options.frame
      ? drawMark({ d: onMap, stroke: PALETTE.grid, width: 0.6 * pen * px, opacity: 0.6 })
      : '',
  ];
  const parchment = drawGlyph([
    { d: unexplored, fill: PALETTE.unexplored, stroke: PALETTE.faintInk, width: 0.7 * pen },
    { d: unexplored, fill: unexplored && texture(sheet, 'unexplored') },
  ]);
  return parchment + onPatch(patch, parts.join(''));
}
