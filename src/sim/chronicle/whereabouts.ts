import { centreOf, hexAt, lengthOf, type Point } from '../../hex/grid.ts';
import { labelOf } from '../../hex/labels.ts';
import type { Place, WorldMap } from '../../world/map.ts';
import { FEET_PER_MILE } from '../../world/quantities.ts';
import { angleOf, TURN } from '../arithmetic.ts';

const WINDS = ['east', 'south-east', 'south', 'south-west', 'west', 'north-west', 'north', 'north-east'];

/** A length as a chronicler would give it: "40 feet", "a mile", "12 miles". */
export function roughLength(feet: number): string {
  if (feet < 0.75 * FEET_PER_MILE) return `${feet < 100 ? Math.round(feet) : Math.round(feet / 10) * 10} feet`;
  const miles = Math.round(feet / FEET_PER_MILE);
  return miles === 1 ? 'a mile' : `${miles} miles`;
}

/** "Kesh", but "the Grove of Ulam". */
export const placeName = ({ name }: Place): string => (/^(?!the )\S+ of /i.test(name) ? `the ${name}` : name);

/** "at Kesh" or "12 miles east of Kesh", by the nearest place that is no secret. */
export function whereabouts(map: WorldMap, at: Point): { phrase: string; placeIds: number[] } {
  const hex = hexAt(map.grid, at.x, at.y);
  let nearest = { phrase: `in hex ${labelOf(map.grid, hex)}`, placeIds: [] as number[] };
  let nearestFt = Infinity;
  for (const place of map.places) {
    const centre = centreOf(map.grid, place.hex);
    const awayFt = lengthOf(at.x - centre.x, at.y - centre.y);
    if (place.secret || awayFt >= nearestFt) continue;
    nearestFt = awayFt;
    if (place.hex === hex) return { phrase: `at ${placeName(place)}`, placeIds: [place.id] };
    const wind = WINDS[Math.round((8 * angleOf(at.x - centre.x, at.y - centre.y)) / TURN) % 8];
    nearest = { phrase: `${roughLength(awayFt)} ${wind} of ${placeName(place)}`, placeIds: [place.id] };
  }
  return nearest;
}
