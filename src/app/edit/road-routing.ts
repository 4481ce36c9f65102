import { distanceFt } from '../../hex/grid.ts';
import { PathFinder } from '../../hex/paths.ts';
import { InputError } from '../../world/input-error.ts';
import type { Road, WorldMap } from '../../world/map.ts';
import type { Settings } from '../../world/settings/settings.ts';
import { HOLE, TERRAINS } from '../../world/terrain.ts';

/** Silt and water cost this many times the hardest ground: a road goes round them if it can, and on a causeway if not. */
const CAUSEWAY = 10;
/** A dragged road bends over at least so many hexes on either side. */
const LEAST_BEND = 3;

type Costs = Pick<Settings, 'pointsPerMile' | 'roadPointsPerMile'>;

/** The easiest line for a road between two hexes. It joins the map's roads where that helps, and shuns `taken`. */
export function routeRoad(map: WorldMap, costs: Costs, from: number, to: number, taken: number[] = []): number[] {
  const walkable = TERRAINS.map((terrain) => costs.pointsPerMile[terrain]);
  const known = [costs.roadPointsPerMile, ...walkable.filter((cost) => cost !== null)];
  const causeway = CAUSEWAY * Math.max(...known);
  const paved = new Set(map.roads.flatMap((road) => road.hexes));
  const shunned = new Set(taken);
  function stepCost(_from: number, hex: number): number {
    if (map.terrain[hex] === HOLE) return Infinity;
    if (shunned.has(hex)) return causeway;
    return paved.has(hex) ? costs.roadPointsPerMile : (walkable[map.terrain[hex]] ?? causeway);
  }
  const route = new PathFinder(map.grid).route(from, to, stepCost, Math.min(...known));
  if (!route) throw new InputError('A road cannot reach that hex: there is no ground on the way.');
  return route.hexes;
}

/** A road's hexes once the one at `index` is dragged to `to`. The stretch around it is routed afresh. */
export function bendRoad(map: WorldMap, costs: Costs, road: Road, index: number, to: number): number[] {
  const { hexes } = road;
  const last = hexes.length - 1;
  const reach = Math.max(LEAST_BEND, Math.round(distanceFt(map.grid, hexes[index], to) / map.grid.hexFt));
  // Without the road itself, which would otherwise draw the new line back onto the old.
  const others = { ...map, roads: map.roads.filter(({ id }) => id !== road.id) };
  const along = hexes.indexOf(to);
  if (along >= 0 && index === 0) return hexes.slice(along);
  if (along >= 0 && index === last) return hexes.slice(0, along + 1);
  if (along >= 0) return [...hexes];

  const [start, end] = [Math.max(0, index - reach), Math.min(last, index + reach)];
  const before = index === 0 ? [to] : [...hexes.slice(0, start), ...routeRoad(others, costs, hexes[start], to)];
  if (index === last) return before;
  return [...before, ...routeRoad(others, costs, to, hexes[end], before).slice(1), ...hexes.slice(end + 1)];
}
