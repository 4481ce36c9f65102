import { deadShare, LEAST_ASH_PX, LEAST_SCAR_PX } from '../../atlas/scar-look.ts';
import type { Bounds, Point } from '../../hex/grid.ts';
import type { MapView, ScarView } from '../../world/view.ts';
import type { Frame } from '../frame.ts';

export const FLOATS_PER_SHAPE = 16;

/** A growing rim's ash is thinner than a pixel at region zoom. */
const leastAshPx = (radiusPx: number): number => Math.min(5, Math.max(LEAST_ASH_PX, 1.7 + radiusPx * 0.05));
/** Beyond this, 32-bit floats cannot place a plume on its rim. */
const WIDEST_PLUMED_PX = 4e6;
/** Faded scars pile up over the centuries. Only so many screenfuls of the newest are drawn; the hexes' tint shows the rest. */
const MOST_REGROWING_SCREENS = 4;
const MOST_DEFILED_SCREENS = 12;
const MOST_PLUME_SCREENS = 1.5;
/** At most one marker stands in a square this wide. */
const MARKER_CELL_PX = 11;

export type Scar = Omit<ScarView, 'casts' | 'wizardId' | 'wizardName' | 'fertility'>;

/** What the scar meshes draw, oldest first, and the spots (in host pixels) of the symbols that go with them. */
export interface ScarShapes {
  readonly regrowing: number[][];
  readonly defiled: number[][];
  readonly plumes: number[][];
  readonly markers: (Point & { fresh: boolean })[];
  readonly wooded: Scar[];
}

/** A speck's rings are not recorded, but it has had so few casts that one step from its core stands for them. */
function speckAt({ specks, day, ashDays, deadDays, recoveryDays }: MapView, index: number): Scar {
  const radiusFt = specks.radiusFt[index];
  const castDay = specks.day[index];
  const recovery = (recoveryDays[specks.fertility[index]] ?? Infinity) / (specks.greatTrees[index] ? 2 : 1);
  const grownFt = radiusFt - specks.coreRadiusFt[index];
  return {
    id: specks.id[index],
    x: specks.x[index],
    y: specks.y[index],
    radiusFt,
    ashFromFt: day - castDay < ashDays ? 0 : radiusFt,
    coreRadiusFt: specks.coreRadiusFt[index],
    ringFt: grownFt / Math.max(1, Math.round(grownFt / 5)),
    openedDay: castDay,
    lastCastDay: castDay,
    greenDay: castDay + deadDays,
    rimRecoveryDays: recovery,
    centreRecoveryDays: recovery,
    rimSoil: 1,
    centreSoil: 1,
    greatTrees: specks.greatTrees[index] === 1,
  };
}

/** Each scar as wide as it looks just now, on its way out from where it was in the last view. */
function spreading({ motion: { from, share } }: Frame): (scar: Scar) => Scar {
  if (!from) return (scar) => scar;
  const before = new Map(from.scars.map((scar) => [scar.id, scar]));
  return (scar) => {
    const was = before.get(scar.id) ?? (scar.openedDay >= from.day ? { radiusFt: 0, ashFromFt: 0 } : scar);
    const eased = (key: 'radiusFt' | 'ashFromFt'): number => was[key] + (scar[key] - was[key]) * share;
    return was.radiusFt === scar.radiusFt
      ? scar
      : { ...scar, radiusFt: eased('radiusFt'), ashFromFt: eased('ashFromFt') };
  };
}

function markersOf({ view, camera }: Frame): ScarShapes['markers'] {
  const { specks, day } = view;
  const { left, top, right, bottom } = camera.bounds();
  const leastFt = LEAST_SCAR_PX * camera.feetPerPixel;
  // Cells are fixed to the ground, so that the same markers stay as the map is dragged.
  const cellFt = 2 ** Math.round(Math.log2(MARKER_CELL_PX * camera.feetPerPixel));
  const cells = new Map<number, { x: number; y: number; castDay: number }>();
  const mark = (x: number, y: number, radiusFt: number, castDay: number): void => {
    if (radiusFt >= leastFt || day - castDay >= view.deadDays || x < left || x > right || y < top || y > bottom) return;
    const cell = (Math.floor(y / cellFt) - Math.floor(top / cellFt)) * 4096 + Math.floor(x / cellFt);
    if ((cells.get(cell)?.castDay ?? -Infinity) < castDay) cells.set(cell, { x, y, castDay });
  };
  for (const scar of view.scars) mark(scar.x, scar.y, scar.radiusFt, scar.lastCastDay);
  for (let index = 0; index < specks.x.length; index++)
    mark(specks.x[index], specks.y[index], specks.radiusFt[index], specks.day[index]);
  return [...cells.values()].map((spot) => ({ ...camera.toScreen(spot), fresh: day - spot.castDay < view.ashDays }));
}

function scarsInSight({ view, camera }: Frame): Scar[] {
  const { specks } = view;
  const { left, top, right, bottom } = camera.bounds();
  const leastFt = LEAST_SCAR_PX * camera.feetPerPixel;
  const plumeFt = plumePx(Infinity) * camera.feetPerPixel;
  const shows = (x: number, y: number, radiusFt: number): boolean =>
    radiusFt >= leastFt &&
    Math.hypot(Math.max(0, left - x, x - right), Math.max(0, top - y, y - bottom)) < radiusFt + plumeFt;
  const scars: Scar[] = view.scars.filter((scar) => shows(scar.x, scar.y, scar.radiusFt));
  for (let index = 0; index < specks.x.length; index++)
    if (shows(specks.x[index], specks.y[index], specks.radiusFt[index])) scars.push(speckAt(view, index));
  return scars.sort((a, b) => b.lastCastDay - a.lastCastDay || b.radiusFt - a.radiusFt);
}

const plumePx = (radiusPx: number): number => Math.min(240, 16 + 2.1 * radiusPx);

/** Works out in doubles, relative to the middle of the screen, all that the shaders need. */
export function scarShapes(frame: Frame): ScarShapes {
  const { view, camera } = frame;
  const { centre, feetPerPixel } = camera;
  const [halfWidth, halfHeight] = [camera.width / 2, camera.height / 2];
  const cornerPx = Math.hypot(halfWidth, halfHeight);
  const shapes: ScarShapes = { regrowing: [], defiled: [], plumes: [], markers: markersOf(frame), wooded: [] };
  const screensLeft = { regrowing: MOST_REGROWING_SCREENS, defiled: MOST_DEFILED_SCREENS, plumes: MOST_PLUME_SCREENS };

  for (const scar of scarsInSight(frame).map(spreading(frame))) {
    const x = (scar.x - centre.x) / feetPerPixel;
    const y = (scar.y - centre.y) / feetPerPixel;
    const radius = Math.max(0.01, scar.radiusFt / feetPerPixel);
    const core = scar.coreRadiusFt / feetPerPixel;
    const ring = scar.ringFt / feetPerPixel;
    const distance = Math.hypot(x, y);
    const circle = [
      x,
      y,
      distance,
      radius - distance,
      radius,
      ring,
      ring > 0 ? (distance - core) % ring : 0,
      radius - core,
    ];
    const add = (kind: keyof typeof screensLeft, margin: Bounds, state: number[]): void => {
      const left = Math.max(-halfWidth, x - radius - margin.left);
      const top = Math.max(-halfHeight, y - radius - margin.top);
      const right = Math.min(halfWidth, x + radius + margin.right);
      const bottom = Math.min(halfHeight, y + radius + margin.bottom);
      if (left >= right || top >= bottom || screensLeft[kind] <= 0) return;
      screensLeft[kind] -= ((right - left) * (bottom - top)) / (camera.width * camera.height);
      shapes[kind].push([left, top, right, bottom, ...circle, ...state]);
    };
    const snug = { left: 1, top: 1, right: 1, bottom: 1 };
    const fillsScreen = radius - distance > cornerPx;

    if (view.day >= scar.greenDay) {
      const grownDays = view.day - scar.greenDay + 1;
      const regrowth = [scar.rimRecoveryDays, scar.centreRecoveryDays].map((days) =>
        Math.max(1e-6, grownDays / Math.max(1, days)),
      );
      if (regrowth[1] > 1 && scar.centreSoil > 0.94) continue;
      add('regrowing', snug, [
        ...regrowth,
        ...[scar.rimSoil, scar.centreSoil].map((soil) => Math.log(Math.max(1e-9, soil))),
      ]);
      if (scar.greatTrees && regrowth[1] < 0.5) shapes.wooded.push(scar);
      continue;
    }
    const hasAsh = scar.ashFromFt < scar.radiusFt;
    const ashPx = hasAsh
      ? Math.max(leastAshPx(radius), radius - scar.ashFromFt / feetPerPixel + (scar.ashFromFt > 0 ? 0 : 1))
      : 0;
    const ashAge = Math.min(1, (view.day - scar.lastCastDay) / Math.max(1, view.ashDays));
    add('defiled', snug, [
      ashPx,
      ashAge,
      scar.centreSoil < view.deadSoil ? (1 - deadShare(scar, view.deadSoil)) * radius : 2 * radius + 2,
      0,
    ]);
    if (scar.greatTrees) shapes.wooded.push(scar);
    // Whatever is older lies under this one.
    if (fillsScreen) break;
    if (hasAsh && radius < WIDEST_PLUMED_PX) {
      const length = plumePx(radius);
      const margin = { left: -0.4 * radius, top: 0.6 * length, right: length, bottom: 0.1 * length + 2 };
      add('plumes', margin, [length, 0.8 - 0.55 * ashAge, (scar.id * 0.618) % 1, 0]);
    }
  }
  shapes.regrowing.reverse();
  shapes.defiled.reverse();
  return shapes;
}
