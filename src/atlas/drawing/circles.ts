import type { Bounds, Point } from '../../hex/grid.ts';
import type { ScarRecord } from '../scar-look.ts';
import { grown, rectangle, round } from './svg.ts';

/** In pixels. */
export interface Circle extends Point {
  readonly radius: number;
}

/** A scar where it lies on the page. */
export interface ScarCircle extends Circle {
  readonly scar: ScarRecord;
}

/** Renderers draw an arc as four curves, which stray by a visible amount once it is this large. */
const LARGEST_ARC_PX = 1500;
const CHORD_PX = 24;

/** How near to, and how far from, a point an area reaches. */
export function reachOf({ x, y }: Point, area: Bounds): { nearest: number; furthest: number } {
  return {
    nearest: Math.hypot(Math.max(area.left - x, 0, x - area.right), Math.max(area.top - y, 0, y - area.bottom)),
    furthest: Math.hypot(Math.max(x - area.left, area.right - x), Math.max(y - area.top, area.bottom - y)),
  };
}

/** The angles, seen from a point, between which an area lies. */
function anglesOf({ x, y }: Point, area: Bounds): [number, number] {
  const [dx, dy] = [(area.left + area.right) / 2 - x, (area.top + area.bottom) / 2 - y];
  const size = Math.hypot(area.right - area.left, area.bottom - area.top) / 2;
  const half = Math.hypot(dx, dy) > size ? Math.asin(size / Math.hypot(dx, dy)) : Math.PI;
  return [Math.atan2(dy, dx) - half, Math.atan2(dy, dx) + half];
}

/**
 * Path data for as much of a disc as shows in `shown`, however large it is. Discs wind clockwise and holes the
 * other way, so any number of discs and rings can share a path, and overlaps are filled once.
 */
export function disc(centre: Point, radius: number, shown: Bounds, isHole = false): string {
  const area = grown(shown, 20);
  const { nearest, furthest } = reachOf(centre, area);
  if (radius <= nearest) return '';
  if (radius >= furthest) return rectangle(isHole ? { ...area, left: area.right, right: area.left } : area);
  if (radius <= LARGEST_ARC_PX) {
    const arc = `a${round(radius)} ${round(radius)} 0 0 ${isHole ? 0 : 1} `;
    const width = round(2 * round(radius));
    return `M${round(centre.x - radius)} ${round(centre.y)}${arc}${width} 0${arc}${-width} 0z`;
  }
  const [from, to] = anglesOf(centre, area);
  const chords = Math.ceil(((to - from) * radius) / CHORD_PX);
  const pointAt = (angle: number, distance: number): string =>
    `${round(centre.x + distance * Math.cos(angle))} ${round(centre.y + distance * Math.sin(angle))}`;
  const points = Array.from({ length: chords + 1 }, (_, step) => pointAt(from + ((to - from) * step) / chords, radius));
  // A part of the rim is closed behind the window, not at a centre that may be millions of pixels away.
  const behind = Math.max(0, nearest - (furthest - nearest));
  if (to - from < 6) points.push(pointAt(to, behind), pointAt(from, behind));
  return `M${(isHole ? points.reverse() : points).join(' ')}z`;
}

export function ring(centre: Point, inner: number, outer: number, shown: Bounds): string {
  if (inner >= reachOf(centre, grown(shown, 20)).furthest) return '';
  return disc(centre, outer, shown) + disc(centre, inner, shown, true);
}
