import { HIDDEN, REVEALED } from '../world/map.ts';
import { HOLE } from '../world/terrain.ts';
import type { MapView } from '../world/view.ts';

/**
 * Whether scars must stop at this hex. A players' view reports every unrevealed hex as unharmed, whereas in the GM's
 * view a scar always harms the hexes under it. So the view itself says where to clip, and no flag can be forgotten.
 */
export function isVeiled({ map, land }: MapView, hex: number): boolean {
  return map.visibility[hex] !== REVEALED && land.defiled[hex] === 0 && land.cover[hex] === 1 && land.soil[hex] === 1;
}

/** Only in a players' view is a hidden hex a hole. */
export const isPlayersView = ({ map, land }: MapView): boolean =>
  map.visibility.some((visibility, hex) => visibility === HIDDEN && land.terrain[hex] === HOLE);
