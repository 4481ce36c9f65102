import { type Grid, hexAt, lengthOf, NO_HEX, type Point } from '../../hex/grid.ts';
import { hexesBetween } from '../../hex/shapes.ts';

/** The hexes that a pointer crossed between two reports of its position, with no gap. Either end may be off the map. */
export function hexesCrossed(grid: Grid, from: Point, to: Point): number[] {
  const steps = Math.ceil(lengthOf(to.x - from.x, to.y - from.y) / (grid.hexFt / 2)) || 1;
  const onMap = Array.from({ length: steps + 1 }, (_, step) =>
    hexAt(grid, from.x + ((to.x - from.x) * step) / steps, from.y + ((to.y - from.y) * step) / steps),
  ).filter((hex) => hex !== NO_HEX);
  return onMap.length > 0 ? hexesBetween(grid, onMap[0], onMap[onMap.length - 1]) : [];
}
