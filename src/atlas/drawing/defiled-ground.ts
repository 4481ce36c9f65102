import { PALETTE } from '../palette.ts';
import { BARE_OPACITY, DEAD_OPACITY, deadShare, LEAST_ASH_PX } from '../scar-look.ts';
import type { Mark } from '../symbols/glyph.ts';
import { disc, reachOf, ring, type ScarCircle } from './circles.ts';
import { plumesOf } from './plumes.ts';
import type { Sheet } from './sheet.ts';
import { texture } from './textures.ts';

const LEAST_RING_GAP_PX = 3.5;
/** Ash is laid on in coats, each narrower than the last, so that it runs from grey, where it is oldest, to black. */
const ASH_COATS = 12;

const all = (circles: ScarCircle[], draw: (circle: ScarCircle) => string): string => circles.map(draw).join('');

/** A line for each cast that widened the scar, between two radii in pixels. */
function growthRings({ area, pxPerFt, pen }: Sheet, circle: ScarCircle, from: number, to: number): string {
  const [core, gap] = [circle.scar.coreRadiusFt * pxPerFt, circle.scar.ringFt * pxPerFt];
  if (gap < LEAST_RING_GAP_PX) return '';
  const { nearest, furthest } = reachOf(circle, area);
  let data = '';
  const first = core + gap * Math.max(0, Math.ceil((Math.max(from, nearest) - core) / gap));
  for (let radius = first; radius < Math.min(to - gap / 2, furthest); radius += gap) {
    data += ring(circle, radius - Math.min(0.7 * pen, gap / 5), radius, area);
  }
  return data;
}

function ashFromPx({ pxPerFt, pen }: Sheet, { scar, radius }: ScarCircle): number {
  return Math.max(0, Math.min(scar.ashFromFt * pxPerFt, radius - LEAST_ASH_PX * pen));
}

function freshAsh(sheet: Sheet, fresh: ScarCircle[]): Mark[] {
  const inwards = (share: number): string =>
    all(fresh, (circle) => {
      const blackFrom = Math.max(0, circle.radius - LEAST_ASH_PX * sheet.pen);
      return ring(circle, blackFrom + share * (ashFromPx(sheet, circle) - blackFrom), circle.radius, sheet.area);
    });
  const whole = inwards(1);
  const coats = Array.from({ length: ASH_COATS - 1 }, (_, coat) => inwards((coat + 1) / ASH_COATS));
  const rings = all(fresh, (circle) => growthRings(sheet, circle, ashFromPx(sheet, circle), circle.radius));
  return [
    { d: whole, fill: PALETTE.ash, opacity: 0.45 },
    ...coats.map((d) => ({ d, fill: PALETTE.ash, opacity: 0.14 })),
    { d: whole, fill: whole && texture(sheet, 'ash') },
    { d: inwards(0), fill: PALETTE.ash },
    { d: rings, fill: PALETTE.ashFleck, opacity: 0.35 },
  ];
}

/** The middles of long-fed scars, where the soil is gone. */
export function deadHearts(sheet: Sheet, circles: ScarCircle[]): Mark[] {
  const d = all(circles, (circle) =>
    disc(circle, circle.radius * deadShare(circle.scar, sheet.view.deadSoil), sheet.area),
  );
  return d
    ? [
        { d, fill: PALETTE.dead, opacity: DEAD_OPACITY },
        { d, fill: texture(sheet, 'dead') },
      ]
    : [];
}

/** Scars in their dead year: plumes, bare ground, growth rings and ash. */
export function defiledGround(sheet: Sheet, circles: ScarCircle[]): Mark[] {
  const { area, pen } = sheet;
  const fresh = circles.filter(({ scar }) => scar.ashFromFt < scar.radiusFt);
  const bare = all(circles, (circle) => disc(circle, circle.radius, area));
  const rims = (width: number): string =>
    all(circles, (circle) => ring(circle, circle.radius - width * pen, circle.radius, area));
  return [
    ...plumesOf(fresh, area, pen),
    { d: bare, fill: PALETTE.bare, opacity: BARE_OPACITY },
    { d: bare, fill: bare && texture(sheet, 'bare') },
    ...deadHearts(sheet, circles),
    {
      d: all(circles, (circle) => growthRings(sheet, circle, 0, circle.radius)),
      fill: PALETTE.bareMark,
      opacity: 0.45,
    },
    ...[7, 4, 2].map((width) => ({ d: rims(width), fill: PALETTE.bareMark, opacity: 0.13 })),
    { d: rims(0.8), fill: PALETTE.bareMark, opacity: 0.7 },
    ...freshAsh(sheet, fresh),
  ];
}
