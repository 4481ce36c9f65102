import {
  centreX,
  centreY,
  columnOf,
  type Grid,
  hexAt,
  hexCount,
  hexOf,
  LINE_STEP,
  NO_HEX,
  neighbourOf,
  type Point,
  rowOf,
} from '../../hex/grid.ts';
import type { Sheet } from './sheet.ts';
import { group, precise, round } from './svg.ts';

/**
 * Hexes are drawn in units in which every corner is a whole number, which keeps paths short and exact. A hex is 14
 * from flat to flat and 16 from corner to corner; the 1% by which that is out is taken up by the patch's transform.
 */
export const HEX_UNITS = 14;
const LINE_UNITS = 12;
/** Across and along the lines of hexes. Corner k ends the edge that faces direction k. */
const CORNERS = [
  [4, -7],
  [8, 0],
  [4, 7],
  [-4, 7],
  [-8, 0],
  [-4, -7],
];
/** Cells beyond the window on each side, so that outlines and contours meet those of the next tile. */
const MARGIN = 3;

/** The part of the map that shows, as a small grid of cells. Where hexes are tiny, a cell stands for several. */
export interface Patch {
  readonly grid: Grid;
  /** The hex that each cell shows. */
  readonly hexes: Int32Array;
  readonly pxPerUnit: number;
  /** From the patch's units to the page's pixels. */
  readonly transform: string;
  readonly toPage: (at: Point) => Point;
}

/** `stride` is the width of a cell in hexes. */
export function patchOf(sheet: Sheet, stride = 1): Patch {
  const whole = sheet.view.map.grid;
  const { area, originX, originY, pxPerFt } = sheet;
  const flat = whole.orientation === 'flat';
  const hexFt = whole.hexFt * stride;
  const [stepX, stepY] = flat ? [hexFt * LINE_STEP, hexFt] : [hexFt, hexFt * LINE_STEP];
  const span = (fromPx: number, toPx: number, stepFt: number, count: number): [number, number] => {
    const cells = stride === 1 ? count : Math.ceil(count / stride) + 1;
    // An even start keeps the grid's offset.
    const first = 2 * Math.floor(Math.max(0, fromPx / pxPerFt / stepFt - MARGIN) / 2);
    return [first, Math.max(0, Math.min(cells, Math.ceil(toPx / pxPerFt / stepFt) + MARGIN) - first)];
  };
  const [firstColumn, columns] = span(area.left - originX, area.right - originX, stepX, whole.columns);
  const [firstRow, rows] = span(area.top - originY, area.bottom - originY, stepY, whole.rows);
  const grid = { ...whole, columns, rows, hexFt };
  const [leftFt, topFt] = [firstColumn * stepX, firstRow * stepY];

  const hexes = new Int32Array(hexCount(grid)).map((_, cell) => {
    const under = stride === 1 ? NO_HEX : hexAt(whole, leftFt + centreX(grid, cell), topFt + centreY(grid, cell));
    if (under !== NO_HEX) return under;
    const column = Math.min(whole.columns - 1, (firstColumn + columnOf(grid, cell)) * stride);
    return hexOf(whole, column, Math.min(whole.rows - 1, (firstRow + rowOf(grid, cell)) * stride));
  });
  const scaleX = (stepX * pxPerFt) / (flat ? LINE_UNITS : HEX_UNITS);
  const scaleY = (stepY * pxPerFt) / (flat ? HEX_UNITS : LINE_UNITS);
  const [left, top] = [originX + leftFt * pxPerFt, originY + topFt * pxPerFt];
  return {
    grid,
    hexes,
    pxPerUnit: (hexFt * pxPerFt) / HEX_UNITS,
    transform: `matrix(${[scaleX, 0, 0, scaleY, left, top].map(precise).join(' ')})`,
    toPage: ({ x, y }: Point): Point => ({ x: left + x * scaleX, y: top + y * scaleY }),
  };
}

export const onPatch = (patch: Patch, content: string): string => group({ transform: patch.transform }, content);

export function cellCentre({ grid }: Patch, cell: number): Point {
  const [column, row] = [columnOf(grid, cell), rowOf(grid, cell)];
  const shift = grid.offset === 'odd' ? HEX_UNITS / 2 : -HEX_UNITS / 2;
  return grid.orientation === 'flat'
    ? { x: column * LINE_UNITS, y: row * HEX_UNITS + (column & 1) * shift }
    : { x: column * HEX_UNITS + (row & 1) * shift, y: row * LINE_UNITS };
}

/** A corner, from the cell's centre. Any whole number names one. */
export function cornerOf({ grid }: Patch, corner: number): Point {
  const [across, along] = CORNERS[(corner + 6) % 6];
  return grid.orientation === 'flat' ? { x: across, y: along } : { x: along, y: across };
}

/** The six edges as relative path commands, by the direction that each faces. */
export function edgeSteps(patch: Patch): string[] {
  return CORNERS.map((_, direction) => {
    const [from, to] = [cornerOf(patch, direction - 1), cornerOf(patch, direction)];
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    if (dx === 0 || dy === 0) return dx === 0 ? `v${dy}` : `h${dx}`;
    return `l${dx}${dy < 0 ? '' : ' '}${dy}`;
  });
}

export function moveToEdge(patch: Patch, cell: number, direction: number): string {
  const [centre, corner] = [cellCentre(patch, cell), cornerOf(patch, direction - 1)];
  return `M${centre.x + corner.x} ${centre.y + corner.y}`;
}

/**
 * Walks around every region of cells that share a kind, and around each hole in it. Kind 0 is left out. A loop is a
 * list of edges, each `cell * 6 + direction`.
 */
export function traceRegions(
  { grid }: Pick<Patch, 'grid'>,
  kinds: ArrayLike<number>,
  visit: (kind: number, loop: number[]) => void,
): void {
  const walked = new Uint8Array(kinds.length);
  for (let start = 0; start < kinds.length; start++) {
    const kind = kinds[start];
    if (kind === 0) continue;
    // Every loop has an edge that faces direction 0.
    const above = neighbourOf(grid, start, 0);
    if (walked[start] || (above !== NO_HEX && kinds[above] === kind)) continue;
    const loop: number[] = [];
    let [cell, direction] = [start, 0];
    do {
      if (direction === 0) walked[cell] = 1;
      loop.push(cell * 6 + direction);
      const ahead = neighbourOf(grid, cell, (direction + 1) % 6);
      const turnsOut = ahead !== NO_HEX && kinds[ahead] === kind;
      if (turnsOut) cell = ahead;
      direction = (direction + (turnsOut ? 5 : 1)) % 6;
    } while (cell !== start || direction !== 0);
    visit(kind, loop);
  }
}

/** Path data for the hexes of each kind but 0. */
export function outlinesOf(patch: Patch, kindOf: (hex: number) => number): Map<number, string> {
  const steps = edgeSteps(patch);
  const outlines = new Map<number, string>();
  traceRegions(patch, patch.hexes.map(kindOf), (kind, loop) => {
    const outline = `${moveToEdge(patch, loop[0] / 6, 0)}${loop.map((edge) => steps[edge % 6]).join('')}z`;
    outlines.set(kind, (outlines.get(kind) ?? '') + outline);
  });
  return outlines;
}

export const outlineOf = (patch: Patch, belongs: (hex: number) => boolean): string =>
  outlinesOf(patch, (hex) => Number(belongs(hex))).get(1) ?? '';

/** As `outlineOf`, in the page's pixels, where a texture can fill it without being scaled with the hexes. */
export function outlineOnPage(patch: Patch, belongs: (hex: number) => boolean): string {
  const endOf = (edge: number): string => {
    const [centre, corner] = [cellCentre(patch, Math.floor(edge / 6)), cornerOf(patch, edge % 6)];
    const { x, y } = patch.toPage({ x: centre.x + corner.x, y: centre.y + corner.y });
    return `${round(x)} ${round(y)}`;
  };
  const kinds = patch.hexes.map((hex) => Number(belongs(hex)));
  let data = '';
  traceRegions(patch, kinds, (_, loop) => {
    data += `M${loop.map(endOf).join(' ')}z`;
  });
  return data;
}
