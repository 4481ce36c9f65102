import type { Columns } from '../world/state.ts';

/** Copies the first `width` words of `count` rows out of a table, a column at a time. */
export function packColumns(
  table: Int32Array,
  count: number,
  width: number,
  startOf: (row: number) => number,
): Columns {
  const columns = new Int32Array(count * width);
  for (let row = 0; row < count; row++) {
    const start = startOf(row);
    for (let word = 0; word < width; word++) columns[word * count + row] = table[start + word];
  }
  return columns;
}

export function unpackColumns(
  columns: Columns,
  width: number,
  table: Int32Array,
  startOf: (row: number) => number,
): void {
  const count = columns.length / width;
  for (let row = 0; row < count; row++) {
    const start = startOf(row);
    for (let word = 0; word < width; word++) table[start + word] = columns[word * count + row];
  }
}

/** The least power of two that is at least `count` and `least`. */
export function capacityFor(count: number, least: number): number {
  let capacity = least;
  while (capacity < count) capacity *= 2;
  return capacity;
}
