import { deadShare, LEAST_ASH_PX } from '../../atlas/scar-look.ts';
import type { Bounds } from '../../hex/grid.ts';
import type { MapView } from '../../world/view.ts';
import type { Frame } from '../frame.ts';
import { type Scar, scarsInSight } from './scars-in-sight.ts';

export const SHAPE_KINDS = ['regrowing', 'plumes', 'defiled'] as const;
type ShapeKind = (typeof SHAPE_KINDS)[number];
/** A box on screen, then `vCircle`, `vRings` and `vState` of the shaders. */
export const FLOATS_PER_SHAPE = 16;

/** Beyond this, 32-bit floats cannot place a plume on its rim. */
const WIDEST_PLUMED_PX = 4e6;
/** Scars pile up over the centuries. Only so many screenfuls of the newest are drawn; the hexes' tint shows the rest. */
const MOST_SCREENS: Record<ShapeKind, number> = { regrowing: 4, plumes: 1.5, defiled: 12 };
const SNUG: Bounds = { left: 1, top: 1, right: 1, bottom: 1 };

/** What each scar mesh draws, oldest first, and the scars in which great trees show. */
type ScarShapes = Record<ShapeKind, number[][]> & { wooded: Scar[] };

const plumePx = (radiusPx: number): number => Math.min(240, 18 + 2.3 * radiusPx);

/** A growing rim's ash is thinner than a pixel at region zoom, so it has a least width. */
function ashWidthPx({ radiusFt, ashFromFt }: Scar, radiusPx: number): number {
  if (ashFromFt >= radiusFt) return 0;
  // With no bare heart, the shader's ragged inner edge must lie well past the centre.
  if (ashFromFt === 0) return 1.25 * radiusPx + 1;
  return Math.max(radiusPx * (1 - ashFromFt / radiusFt), LEAST_ASH_PX);
}

/** The time regrown as a share of the recovery time, at the rim and the centre; then the logarithm of the soil at each. */
function regrowthOf(scar: Scar, { day }: MapView): number[] {
  const shareOf = (recoveryDays: number): number =>
    Math.max(1e-6, (day - scar.greenDay + 1) / Math.max(1, recoveryDays));
  const soils = [scar.rimSoil, scar.centreSoil].map((soil) => Math.log(Math.max(1e-9, soil)));
  return [shareOf(scar.rimRecoveryDays), shareOf(scar.centreRecoveryDays), ...soils];
}

/** Works out in doubles, relative to the middle of the screen, all that the shaders need. */
export function scarShapes(frame: Frame): ScarShapes {
  const { view, layers, camera } = frame;
  const { centre, feetPerPixel, width, height } = camera;
  const shapes: ScarShapes = { regrowing: [], plumes: [], defiled: [], wooded: [] };
  const screensLeft = { ...MOST_SCREENS };

  for (const scar of layers.scars ? scarsInSight(frame, plumePx(Infinity)) : []) {
    const [x, y] = [(scar.x - centre.x) / feetPerPixel, (scar.y - centre.y) / feetPerPixel];
    const radius = Math.max(0.01, scar.radiusFt / feetPerPixel);
    const [core, ring] = [scar.coreRadiusFt / feetPerPixel, scar.ringFt / feetPerPixel];
    const distance = Math.hypot(x, y);
    const circle = [x, y, distance, radius - distance];
    const rings = [radius, ring, ring > 0 ? (distance - core) % ring : 0, radius - core];
    const add = (kind: ShapeKind, margin: Bounds, state: number[]): void => {
      const left = Math.max(-width / 2, x - radius - margin.left);
      const top = Math.max(-height / 2, y - radius - margin.top);
      const right = Math.min(width / 2, x + radius + margin.right);
      const bottom = Math.min(height / 2, y + radius + margin.bottom);
      if (left >= right || top >= bottom || screensLeft[kind] <= 0) return;
      screensLeft[kind] -= ((right - left) * (bottom - top)) / (width * height);
      shapes[kind].push([left, top, right, bottom, ...circle, ...rings, ...state]);
    };

    if (view.day >= scar.greenDay) {
      const regrowth = regrowthOf(scar, view);
      const leastSoil = scar.radiusFt < 1.5 * view.map.grid.hexFt ? 0.94 : view.deadSoil;
      if (regrowth[1] < 1 || scar.centreSoil < leastSoil) add('regrowing', SNUG, regrowth);
      if (regrowth[1] < 0.5 && scar.greatTrees) shapes.wooded.push(scar);
      continue;
    }
    const ashPx = ashWidthPx(scar, radius);
    const ashAge = Math.min(1, (view.day - scar.lastCastDay) / Math.max(1, view.ashDays));
    const dead = deadShare(scar, view.deadSoil);
    add('defiled', SNUG, [ashPx, ashAge, dead > 0 ? (1 - dead) * radius : 2 * radius + 2, 0]);
    if (scar.greatTrees) shapes.wooded.push(scar);
    // Whatever is older lies under a scar that fills the screen.
    if (radius - distance > Math.hypot(width, height) / 2) break;
    if (ashPx > 0 && radius < WIDEST_PLUMED_PX) {
      const length = plumePx(radius);
      const margin = { left: -0.4 * radius, top: 0.55 * length, right: length, bottom: 0.05 * length + 2 };
      add('plumes', margin, [length, 0.8 - 0.55 * ashAge, (scar.id * 0.618) % 1, 0]);
    }
  }
  for (const kind of SHAPE_KINDS) shapes[kind].reverse();
  return shapes;
}
