import { reliefOf } from '../../atlas/relief.ts';
import { hexOf, NO_HEX } from '../../hex/grid.ts';
import type { WorldMap } from '../../world/map.ts';
import { HOLE, isSea } from '../../world/terrain.ts';

export const LEVEL_SHADE = 128;
/** Steps in columns and rows at which a sea hex looks for land, the nearest first. */
const SOUNDINGS = [1, 2].flatMap((reach) => [
  [reach, 0],
  [-reach, 0],
  [0, reach],
  [0, -reach],
  [reach, reach],
  [-reach, reach],
  [reach, -reach],
  [-reach, -reach],
]);
/** How much each sounding that finds land darkens the shallows. */
const SHALLOWS_STEP = 8;
const DARKEST_SHALLOWS = 56;

// Painting a hex makes a new map, but keeps the arrays that it did not touch.
const known = new WeakMap<Uint8Array, { elevation: Uint8Array; shades: Uint8Array }>();

function shade(map: WorldMap): Uint8Array {
  const { grid, terrain } = map;
  const relief = reliefOf(map);
  const isLand = terrain.map((code) => Number(code !== HOLE && !isSea(code)));
  return terrain.map((code, hex) => {
    if (!isSea(code)) return LEVEL_SHADE + 127 * relief[hex];
    const column = hex % grid.columns;
    const row = (hex - column) / grid.columns;
    let land = 0;
    for (const step of SOUNDINGS) {
      const sounded = hexOf(grid, column + step[0], row + step[1]);
      if (sounded !== NO_HEX) land += isLand[sounded];
    }
    return LEVEL_SHADE - Math.min(DARKEST_SHALLOWS, SHALLOWS_STEP * land);
  });
}

/** Each hex's light, as a byte: relief on land, and at sea a band of shallows along the coast. */
export function shadesOf(map: WorldMap): Uint8Array {
  const last = known.get(map.terrain);
  const shades = last?.elevation === map.elevation ? last.shades : shade(map);
  known.set(map.terrain, { elevation: map.elevation, shades });
  return shades;
}
