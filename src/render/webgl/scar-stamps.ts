import { jitter } from '../../atlas/symbols/glyph.ts';

import { hexAt, NO_HEX } from '../../hex/grid.ts';
import { HOLE } from '../../world/terrain.ts';
import type { Frame } from '../frame.ts';
import { isVeiled } from '../veil.ts';
import type { Stamp } from './glyph-mesh.ts';
import { type Scar, unseenScars } from './scars-in-sight.ts';

const MOST_TREES = 1500;

/** Trees stand on a jittered lattice fixed to the ground, as fine as the zoom allows. A small scar has one, at its heart. */
function greatTrees({ view, camera }: Frame, scar: Scar): Stamp[] {
  const radiusPx = scar.radiusFt / camera.feetPerPixel;
  if (radiusPx < 6) return [];
  const sizePx = Math.min(38, 7 + 1.8 * Math.sqrt(radiusPx));
  const stepFt = 2 ** Math.round(Math.log2(2.2 * sizePx * camera.feetPerPixel));
  const sight = camera.bounds();
  const steps = (centre: number, from: number, to: number): number[] => {
    const first = Math.floor(Math.max(-scar.radiusFt, from - centre) / stepFt);
    const last = Math.ceil(Math.min(scar.radiusFt, to - centre) / stepFt);
    return Array.from({ length: Math.max(0, last - first + 1) }, (_, index) => first + index);
  };
  return steps(scar.y, sight.top, sight.bottom).flatMap((row) =>
    steps(scar.x, sight.left, sight.right).flatMap((column) => {
      const lot = (salt: number): number => jitter(column + 7919 * salt, row + 31 * scar.id);
      const [dx, dy] = [column + 0.6 * lot(1) - 0.3, row + 0.6 * lot(2) - 0.3].map((step) => step * stepFt);
      const spot = { x: scar.x + dx, y: scar.y + dy };
      const hex = hexAt(view.map.grid, spot.x, spot.y);
      const stands = hex !== NO_HEX && view.land.terrain[hex] !== HOLE && !isVeiled(view, hex);
      const inScar = Math.hypot(dx, dy) / camera.feetPerPixel < radiusPx - sizePx / 2;
      if (!stands || ((row !== 0 || column !== 0) && !(inScar && lot(3) < 0.6))) return [];
      return [{ ...camera.toScreen(inScar ? spot : scar), size: sizePx, column: 0, row: 0, opacity: 1 }];
    }),
  );
}

/** The great trees that stand in some scars. */
export function treeStamps(frame: Frame, wooded: readonly Scar[]): Stamp[] {
  const trees: Stamp[] = [];
  for (const scar of wooded) if (trees.length < MOST_TREES) trees.push(...greatTrees(frame, scar));
  return trees;
}

/** Markers for the scars that are too small to see, darker while their ash lies. */
export function markerStamps(frame: Frame): Stamp[] {
  const { view, layers, camera } = frame;
  const sizePx = Math.min(8, 4 + (0.08 * view.map.grid.hexFt) / camera.feetPerPixel);
  return (layers.scars ? unseenScars(frame) : []).map((spot) => {
    const opacity = view.day - spot.castDay < view.ashDays ? 0.9 : 0.55;
    return { ...camera.toScreen(spot), size: sizePx, column: 0, row: 0, opacity };
  });
}
