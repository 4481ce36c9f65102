import type { Bounds } from '../../hex/grid.ts';
import { PALETTE } from '../palette.ts';
import { WIND } from '../scar-look.ts';
import { jitter, type Mark, path } from '../symbols/glyph.ts';
import type { Circle } from './circles.ts';
import { isNear } from './sheet.ts';

const VEILS = 8;

/** Streamers of ash from the downwind rim. Each veil is a little longer than the last, so that the plume thins out. */
export function plumesOf(circles: readonly Circle[], shown: Bounds, pen: number): Mark[] {
  const veils = Array.from({ length: VEILS }, () => '');
  for (const { x, y, radius } of circles) {
    const longest = Math.min(16 * pen + radius * 1.8, 80 * pen);
    const streamers = Math.ceil((2 * radius) / Math.min(3 * pen + radius / 8, 9 * pen));
    const step = (2 * radius) / streamers;
    // Only those that line up with the window, for a close view of a scar that is miles wide.
    const abreast = (shown.top - y) * WIND.x - (shown.left - x) * WIND.y + radius;
    const breadth = shown.right - shown.left + shown.bottom - shown.top;
    const last = Math.min(streamers, (abreast + breadth) / step + 2);
    for (let index = Math.max(0, Math.floor(abreast / step) - 2); index < last; index++) {
      const side = (index + 0.5) * step - radius;
      const ahead = Math.sqrt(radius * radius - side * side);
      const at = (along: number, across: number): string =>
        path`${x + (ahead + along) * WIND.x - (side + across) * WIND.y} ${y + (ahead + along) * WIND.y + (side + across) * WIND.x}`;
      const root = { x: x + ahead * WIND.x - side * WIND.y, y: y + ahead * WIND.y + side * WIND.x };
      if (!isNear(shown, root, longest * 1.3)) continue;
      const reach = longest * (0.4 + 0.5 * jitter(index, 9)) * (0.5 + (0.6 * ahead) / radius);
      const back = -Math.min(ahead, 3 * step);
      for (let veil = 0; veil < VEILS; veil++) {
        const share = (veil + 1) / VEILS;
        const length = reach * share ** 1.5 * (0.7 + 0.6 * jitter(index, veil));
        const half = Math.min(step * (1.3 - share * 0.85), radius - Math.abs(side));
        const curl = (-0.2 * length * length) / longest;
        veils[veil] +=
          `M${at(back, -half)}Q${at(length * 0.7, -half)} ${at(length, curl)}Q${at(length * 0.7, half)} ${at(back, half)}z`;
      }
    }
  }
  return veils.map((d) => ({ d, fill: PALETTE.plume, opacity: 0.08 }));
}
