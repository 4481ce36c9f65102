import type { Bounds, Point } from '../../hex/grid.ts';

const ARC_STEPS = 96;

/** The part of a segment inside a rectangle, or null. An end that is inside comes back as the same object. */
export function clipSegment(from: Point, to: Point, area: Bounds): [Point, Point] | null {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const sides = [
    [-dx, from.x - area.left],
    [dx, area.right - from.x],
    [-dy, from.y - area.top],
    [dy, area.bottom - from.y],
  ];
  let [enters, leaves] = [0, 1];
  for (const [towards, room] of sides) {
    if (towards === 0 && room < 0) return null;
    if (towards < 0) enters = Math.max(enters, room / towards);
    if (towards > 0) leaves = Math.min(leaves, room / towards);
  }
  const at = (share: number): Point => ({ x: from.x + dx * share, y: from.y + dy * share });
  return enters > leaves ? null : [enters === 0 ? from : at(enters), leaves === 1 ? to : at(leaves)];
}

/**
 * A polygon that matches a circle far wider than the screen everywhere within `reach` of `middle`, and has no
 * corner much further off than that. It is empty if the circle does not come so near.
 */
export function nearPartOfCircle(centre: Point, radius: number, middle: Point, reach: number): Point[] {
  const distance = Math.hypot(middle.x - centre.x, middle.y - centre.y);
  if (distance - radius > reach) return [];
  const towards = Math.atan2(middle.y - centre.y, middle.x - centre.x);
  // A rim that is out of sight is brought nearer, which looks the same.
  const [outer, inner] = [Math.min(radius, distance + 2 * reach), distance - 2 * reach];
  const sweep = inner > 0 ? Math.asin((2 * reach) / distance) : Math.PI;
  const at = (angle: number, out: number): Point => ({
    x: centre.x + out * Math.cos(towards + angle),
    y: centre.y + out * Math.sin(towards + angle),
  });
  const arc = Array.from({ length: ARC_STEPS + 1 }, (_, step) => at(sweep * ((2 * step) / ARC_STEPS - 1), outer));
  return inner > 0 ? [...arc, at(sweep, inner), at(-sweep, inner)] : arc;
}
