import type { Bounds } from '../hex/grid.ts';

/** All in pixels. */
export interface LabelRequest {
  /** The thing that is named. */
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** The radius of its symbol, which the label stands beside. With 0 the label is centred on or near the spot. */
  readonly clearance: number;
}

const CELL_PX = 64;
const GAP_PX = 1.5;
/** Sides in the order that cartographers prefer: east, the eastern corners, west, then above and below. */
const SIDES = [
  [1, 0],
  [1, -1],
  [1, 1],
  [-1, 0],
  [0, 1],
  [0, -1],
  [-1, -1],
  [-1, 1],
];
const NUDGES = [0, -1, 1, -2, 2, -3, 3];

function candidatesOf({ x, y, width, height, clearance }: LabelRequest, area: Bounds): Bounds[] {
  const centredAt = (centreX: number, centreY: number): Bounds => ({
    left: centreX - width / 2,
    top: centreY - height / 2,
    right: centreX + width / 2,
    bottom: centreY + height / 2,
  });
  if (clearance === 0) {
    const inside = Math.max(area.left + width / 2 + GAP_PX, Math.min(area.right - width / 2 - GAP_PX, x));
    const centreX = Math.abs(inside - x) <= width / 2 + GAP_PX ? inside : x;
    return NUDGES.map((lines) => centredAt(centreX, y + lines * height * 0.75));
  }
  const reach = clearance + GAP_PX;
  return SIDES.map(([east, south]) =>
    centredAt(x + east * (reach + width / 2), y + south * (east === 0 ? reach + height / 2 : height * 0.6)),
  );
}

function cellsOf(box: Bounds): number[] {
  const cells: number[] = [];
  for (let row = Math.floor(box.top / CELL_PX); row * CELL_PX <= box.bottom; row++) {
    for (let column = Math.floor(box.left / CELL_PX); column * CELL_PX <= box.right; column++) {
      cells.push(row * 65_536 + column);
    }
  }
  return cells;
}

const overlap = (one: Bounds, other: Bounds): boolean =>
  one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;

/**
 * A box for each request, or null where there is no room. Earlier requests choose first. No box leaves `area`, or
 * overlaps another or an obstacle, such as the symbols of places.
 */
export function placeLabels(
  requests: readonly LabelRequest[],
  area: Bounds,
  obstacles: readonly Bounds[] = [],
): (Bounds | null)[] {
  const taken = new Map<number, Bounds[]>();
  const take = (box: Bounds): void => {
    for (const cell of cellsOf(box)) taken.set(cell, [...(taken.get(cell) ?? []), box]);
  };
  const isFree = (box: Bounds): boolean =>
    box.left >= area.left &&
    box.right <= area.right &&
    box.top >= area.top &&
    box.bottom <= area.bottom &&
    cellsOf(box).every((cell) => !taken.get(cell)?.some((other) => overlap(box, other)));

  for (const obstacle of obstacles) if (overlap(obstacle, area)) take(obstacle);
  return requests.map((request) => {
    const box = candidatesOf(request, area).find(isFree);
    if (box) take({ left: box.left - GAP_PX, top: box.top, right: box.right + GAP_PX, bottom: box.bottom });
    return box ?? null;
  });
}
