import { type Bounds, type Grid, LINE_STEP } from './grid.ts';

/** A rectangle of columns and rows, ends included. It is empty when a first is past its last. */
interface HexWindow {
  readonly firstColumn: number;
  readonly lastColumn: number;
  readonly firstRow: number;
  readonly lastRow: number;
}

/** Feet between columns and between rows. */
export function pitchOf(grid: Grid): { columnFt: number; rowFt: number } {
  const flat = grid.orientation === 'flat';
  return { columnFt: grid.hexFt * (flat ? LINE_STEP : 1), rowFt: grid.hexFt * (flat ? 1 : LINE_STEP) };
}

/** Every hex that touches some ground, and a few more. */
export function windowOver(grid: Grid, bounds: Bounds): HexWindow {
  const { columnFt, rowFt } = pitchOf(grid);
  return {
    firstColumn: Math.max(0, Math.floor(bounds.left / columnFt) - 1),
    lastColumn: Math.min(grid.columns - 1, Math.ceil(bounds.right / columnFt) + 1),
    firstRow: Math.max(0, Math.floor(bounds.top / rowFt) - 1),
    lastRow: Math.min(grid.rows - 1, Math.ceil(bounds.bottom / rowFt) + 1),
  };
}
