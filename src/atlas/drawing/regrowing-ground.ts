import { PALETTE } from '../palette.ts';
import { deadShare, regrownShare, regrowthWash } from '../scar-look.ts';
import type { Mark } from '../symbols/glyph.ts';
import { ring, type ScarCircle } from './circles.ts';
import type { Sheet } from './sheet.ts';
import { texture } from './textures.ts';

const WASH_STEPS = 24;
/** Regrowth past these shares has faint shoots, then none, then is not drawn at all. */
const [YOUNG, GROWN, HEALED] = [0.55, 0.8, 0.95];

/** Bands from the rim inwards, gathered into one path for each stage of regrowth. */
export function regrowingGround(sheet: Sheet, circles: ScarCircle[]): Mark[] {
  const { view, area, pen, options } = sheet;
  const washes = Array.from({ length: WASH_STEPS + 1 }, () => '');
  let [young, old, rims] = ['', '', ''];
  for (const circle of circles) {
    const bands = Math.min(WASH_STEPS, Math.ceil(circle.radius / 2));
    // By the square root, as the first few plants make the most difference.
    const stageOf = (band: number): number =>
      Math.round(Math.sqrt(regrownShare(circle.scar, view.day, (band + 0.5) / bands)) * WASH_STEPS);
    // Nothing comes back in a heart that is dead for good.
    const dead = deadShare(circle.scar, view.deadSoil);
    if (dead === 1) continue;
    const heart = dead * circle.radius;
    let [inner, youngTo, oldTo] = [heart, heart, heart];
    for (let band = Math.floor(dead * bands); band < bands; band++) {
      const stage = stageOf(band);
      if (band + 1 < bands && stageOf(band + 1) === stage) continue;
      const [outer, regrown] = [(circle.radius * (band + 1)) / bands, (stage / WASH_STEPS) ** 2];
      if (regrown < HEALED) washes[stage] += ring(circle, inner, outer, area);
      if (regrown < YOUNG) youngTo = outer;
      if (regrown < GROWN) oldTo = outer;
      inner = outer;
    }
    if (youngTo > heart) young += ring(circle, heart, youngTo, area);
    if (oldTo > youngTo) old += ring(circle, youngTo, oldTo, area);
    if (youngTo === inner) rims += ring(circle, circle.radius - 0.8 * pen, circle.radius, area);
  }
  return [
    // On the other layers the hexes' own colours tell how far it has come.
    ...(options.layer === 'terrain'
      ? washes.map((d, stage) => ({ d, ...regrowthWash((stage / WASH_STEPS) ** 2) }))
      : []),
    { d: old, fill: old && texture(sheet, 'old-shoots') },
    { d: young, fill: young && texture(sheet, 'shoots') },
    { d: rims, fill: PALETTE.shoot, opacity: 0.4 },
  ];
}
