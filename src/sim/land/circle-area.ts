import { type Grid, LINE_STEP, lengthOf } from '../../hex/grid.ts';
import { angleOf, TURN } from '../arithmetic.ts';

// Exact areas by Green's theorem: add up x dy - y dx along every arc and edge that bounds the region.
// Being exact lets a scar give back just what it took, however scars overlap. Positions are from the disc's centre.

export interface Disc {
  readonly x: number;
  readonly y: number;
  readonly radiusFt: number;
}

const POINTY_NORMALS = [
  [1, 0],
  [0.5, LINE_STEP],
  [-0.5, LINE_STEP],
  [-1, 0],
  [-0.5, -LINE_STEP],
  [0.5, -LINE_STEP],
].map(([x, y]) => ({ x, y }));
const FLAT_NORMALS = POINTY_NORMALS.map(({ x, y }) => ({ x: -y, y: x }));

/** Where a barred stretch of a boundary begins (+1) or ends (-1). */
interface Cut {
  readonly at: number;
  readonly x: number;
  readonly y: number;
  readonly change: number;
}

/** The rim of one circle, from which arcs are struck out. */
class Rim {
  private readonly cuts: Cut[] = [];
  private barsAtZero = 0;
  gone = false;

  /** Strikes out the arc whose directions have a dot product over `cosine` with the unit vector (x, y). */
  bar(x: number, y: number, cosine: number): void {
    if (cosine <= -1) this.gone = true;
    if (this.gone || cosine >= 1) return;
    const sine = Math.sqrt(1 - cosine * cosine);
    const middle = angleOf(x, y);
    const half = angleOf(cosine, sine);
    const start = middle < half ? middle - half + TURN : middle - half;
    const end = middle + half > TURN ? middle + half - TURN : middle + half;
    if (middle < half || middle + half > TURN) this.barsAtZero++;
    this.cut({ at: start, x: x * cosine + y * sine, y: y * cosine - x * sine, change: 1 });
    this.cut({ at: end, x: x * cosine - y * sine, y: y * cosine + x * sine, change: -1 });
  }

  /** Keeps the cuts in order as they come: there are so few that a call to sort would cost far more. */
  private cut(cut: Cut): void {
    const { cuts } = this;
    let index = cuts.push(cut) - 1;
    for (; index > 0 && cuts[index - 1].at > cut.at; index--) cuts[index] = cuts[index - 1];
    cuts[index] = cut;
  }

  /** Strikes out what lies inside (side 1) or outside (side -1) another disc. Of two equal discs, `loses` goes. */
  barByDisc(own: Disc, other: Disc, side: number, loses: boolean): void {
    const dx = other.x - own.x;
    const dy = other.y - own.y;
    const gap = lengthOf(dx, dy);
    if (side > 0 && gap >= own.radiusFt + other.radiusFt) return;
    if (gap === 0) {
      if (own.radiusFt === other.radiusFt ? loses : side * (other.radiusFt - own.radiusFt) > 0) this.gone = true;
      return;
    }
    const cosine =
      (gap * gap + own.radiusFt * own.radiusFt - other.radiusFt * other.radiusFt) / (2 * gap * own.radiusFt);
    this.bar((side * dx) / gap, (side * dy) / gap, side * cosine);
  }

  integral({ x, y, radiusFt }: Disc): number {
    if (this.gone) return 0;
    this.cuts.push({ at: TURN, x: 1, y: 0, change: 0 });
    let bars = this.barsAtZero;
    let last: Cut = { at: 0, x: 1, y: 0, change: 0 };
    let sum = 0;
    for (const cut of this.cuts) {
      if (bars === 0) sum += radiusFt * (cut.at - last.at) + x * (cut.y - last.y) - y * (cut.x - last.x);
      bars += cut.change;
      last = cut;
    }
    return (sum * radiusFt) / 2;
  }
}

/** The stretch of a line (so far out along a normal) that lies in a disc, or null. */
function chord(normalX: number, normalY: number, out: number, disc: Disc): [number, number] | null {
  const aside = disc.x * normalX + disc.y * normalY - out;
  if (Math.abs(aside) >= disc.radiusFt) return null;
  const half = Math.sqrt(disc.radiusFt * disc.radiusFt - aside * aside);
  const middle = disc.y * normalX - disc.x * normalY;
  return [middle - half, middle + half];
}

function uncoveredLength(from: number, to: number, covers: [number, number][]): number {
  let length = 0;
  let reached = from;
  for (const [start, end] of covers.length > 1 ? covers.sort((a, b) => a[0] - b[0]) : covers) {
    if (start > reached) length += Math.max(0, Math.min(start, to) - reached);
    reached = Math.max(reached, end);
  }
  return length + Math.max(0, to - reached);
}

/** The usual case, with no other discs: triangles where a side is inside the circle, and sectors elsewhere. */
function discInHexSqFt(grid: Grid, hexX: number, hexY: number, radiusFt: number, centreInside: boolean): number {
  const normals = grid.orientation === 'flat' ? FLAT_NORMALS : POINTY_NORMALS;
  const apothem = grid.hexFt / 2;
  const halfSide = apothem / (2 * LINE_STEP);
  let triangles = 0;
  // The sides together turn once about a centre inside, and not at all about one outside.
  let sectorAngle = centreInside ? TURN : 0;
  for (let side = 0; side < 6; side++) {
    const { x, y } = normals[side];
    const out = apothem + hexX * x + hexY * y;
    if (Math.abs(out) >= radiusFt) continue;
    const half = Math.sqrt(radiusFt * radiusFt - out * out);
    const middle = hexY * x - hexX * y;
    const from = Math.max(-half, middle - halfSide);
    const to = Math.min(half, middle + halfSide);
    if (from >= to) continue;
    const doubled = out * (to - from);
    triangles += doubled / 2;
    sectorAngle -= Math.sign(out) * angleOf(out * out + from * to, Math.abs(doubled));
  }
  return Math.max(0, triangles + (sectorAngle * radiusFt * radiusFt) / 2);
}

/** The area inside both a hex and a disc about the origin, and outside all of `others`. */
export function freeAreaSqFt(
  grid: Grid,
  hexX: number,
  hexY: number,
  radiusFt: number,
  others: readonly Disc[],
): number {
  if (radiusFt <= 0) return 0;
  if (others.length === 0) {
    const beyondFt = beyondHexFt(grid, hexX, hexY);
    // With the centre on a side, rounding would decide which way that side turns about it.
    if (Math.abs(beyondFt) > 1e-3) return discInHexSqFt(grid, hexX, hexY, radiusFt, beyondFt < 0);
  }
  const normals = grid.orientation === 'flat' ? FLAT_NORMALS : POINTY_NORMALS;
  const apothem = grid.hexFt / 2;
  const halfSide = apothem / (2 * LINE_STEP);
  const disc: Disc = { x: 0, y: 0, radiusFt };
  const rimInHex = (circle: Disc): Rim => {
    const rim = new Rim();
    for (const { x, y } of normals)
      rim.bar(x, y, (apothem + (hexX - circle.x) * x + (hexY - circle.y) * y) / circle.radiusFt);
    return rim;
  };

  const rim = rimInHex(disc);
  for (const other of others) {
    if (lengthOf(other.x, other.y) + radiusFt <= other.radiusFt) return 0;
    rim.barByDisc(disc, other, 1, true);
  }
  let area = rim.integral(disc);

  for (let index = 0; index < others.length; index++) {
    const other = others[index];
    const otherRim = rimInHex(other);
    otherRim.barByDisc(other, disc, -1, true);
    for (let third = 0; third < others.length && !otherRim.gone; third++) {
      if (third !== index) otherRim.barByDisc(other, others[third], 1, third < index);
    }
    area -= otherRim.integral(other);
  }

  for (const { x, y } of normals) {
    const out = apothem + hexX * x + hexY * y;
    const inside = chord(x, y, out, disc);
    if (!inside) continue;
    const middle = hexY * x - hexX * y;
    const from = Math.max(inside[0], middle - halfSide);
    const to = Math.min(inside[1], middle + halfSide);
    if (from >= to) continue;
    const covers = others.map((other) => chord(x, y, out, other)).filter((cover) => cover !== null);
    area += (out * uncoveredLength(from, to, covers)) / 2;
  }
  return Math.max(0, area);
}

/** How far a point lies beyond the line of a hex's nearest side, given from its centre; negative inside. */
export function beyondHexFt(grid: Grid, dx: number, dy: number): number {
  const flat = grid.orientation === 'flat';
  const along = Math.abs(flat ? dy : dx);
  const across = Math.abs(flat ? dx : dy);
  return Math.max(along, along / 2 + across * LINE_STEP) - grid.hexFt / 2;
}
