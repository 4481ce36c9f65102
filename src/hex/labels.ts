import { columnOf, type Grid, hexOf, NO_HEX, rowOf } from './grid.ts';

/** Column then row, such as `0101` or `010012`. No dot, which a spreadsheet would read as a decimal point. */
export function labelOf(grid: Grid, hex: number): string {
  const pad = (value: number): string =>
    (value < 0 ? '-' : '') + String(Math.abs(value)).padStart(grid.labelDigits, '0');
  return pad(columnOf(grid, hex) + grid.firstColumn) + pad(rowOf(grid, hex) + grid.firstRow);
}

/** The hex that a typed label names, or NO_HEX. Takes `010012`, `10012` (zeros lost), `0512`, `10.12` and `10, 12`. */
export function hexOfLabel(grid: Grid, label: string): number {
  const text = label.trim().replace(/^(?:hex\s*)?[#']?/i, '');
  const at = (column: string, row: string): number =>
    hexOf(grid, Number(column) - grid.firstColumn, Number(row) - grid.firstRow);

  const parted = /^(-?\d+)\s*[.,:/ ]\s*(-?\d+)$/.exec(text);
  if (parted) return at(parted[1], parted[2]);
  const signed = /^(-?\d+)(-\d+)$/.exec(text) ?? new RegExp(`^(-\\d+)(\\d{${grid.labelDigits}})$`).exec(text);
  if (signed) {
    const hex = at(signed[1], signed[2]);
    return hex === NO_HEX ? at(signed[1], signed[2].slice(1)) : hex;
  }
  if (!/^\d+$/.test(text)) return NO_HEX;

  const whole = text.padStart(grid.labelDigits * 2, '0');
  const asWritten = whole.length === grid.labelDigits * 2 ? at(...halves(whole)) : NO_HEX;
  return asWritten === NO_HEX && text.length % 2 === 0 ? at(...halves(text)) : asWritten;
}

const halves = (text: string): [string, string] => [text.slice(0, text.length / 2), text.slice(text.length / 2)];
