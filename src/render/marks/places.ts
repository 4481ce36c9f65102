import { PLACE_GLYPHS, PLACE_SIZES } from '../../atlas/symbols/markers.ts';
import { centreOf, hexAreaSqFt, hexCount, type Point } from '../../hex/grid.ts';
import type { Place, PlaceKind, WorldMap } from '../../world/map.ts';
import { type Easel, isOnScreen, stamp } from './pen.ts';

export const placePx = (pen: number, kind: PlaceKind): number => 19 * PLACE_SIZES[kind] * Math.min(pen, 2);

/** Places give way from the end of this list as they crowd. */
const RANKS: readonly (readonly PlaceKind[])[] = [['city'], ['site'], ['oasis', 'fort', 'village'], ['ruin', 'grove']];
/** The square of screen that each place needs, on average, to be worth drawing. */
const ROOM_PX = 56;

export interface PlaceSpot extends Point {
  readonly place: Place;
}

/** The places that there is room for at a scale, the greatest first. There is always room for the first few. */
export function placesAtScale({ grid, places }: WorldMap, feetPerPixel: number): Place[] {
  const room = Math.max(12, (hexCount(grid) * hexAreaSqFt(grid)) / (ROOM_PX * feetPerPixel) ** 2);
  const shown: Place[] = [];
  for (const kinds of RANKS) {
    const rank = places.filter((place) => kinds.includes(place.kind));
    if (shown.length > 0 && shown.length + rank.length > room) break;
    for (const place of rank) shown.push(place);
  }
  return shown;
}

/** Those on or near the screen, in pixels. */
export function placeSpots(easel: Easel, marginPx: number): PlaceSpot[] {
  const { view, camera } = easel;
  return placesAtScale(view.map, camera.feetPerPixel)
    .map((place) => ({ place, ...camera.toScreen(centreOf(view.map.grid, place.hex)) }))
    .filter((spot) => isOnScreen(easel, spot, marginPx));
}

export function drawPlaces(easel: Easel, spots: readonly PlaceSpot[]): void {
  for (const spot of spots.toReversed())
    stamp(easel, PLACE_GLYPHS[spot.place.kind], spot, placePx(easel.pen, spot.place.kind));
}
