import { centreOf, hexAt, type Point } from '../../hex/grid.ts';
import type { Place, PlaceKind } from '../../world/map.ts';
import { FEET_PER_MILE } from '../../world/quantities.ts';
import type { Wizard } from '../../world/state.ts';
import type { Habit } from '../../world/wizard.ts';
import { firstLairSite } from './lairs.ts';
import { isLiving } from './living-ground.ts';
import type { Member, Stage } from './member.ts';
import { beginJourney, setOut, spotInHex, walk, wander, wholeFeet } from './walking.ts';

/** How many dwellers each kind of settlement draws, against the others. */
const HOME_WEIGHTS: Partial<Record<PlaceKind, number>> = { city: 6, village: 2, fort: 1, oasis: 1 };
const TRIES = 8;
/** A roamer who has strayed makes for one of this many nearest places. */
const NEAREST_PLACES = 3;

const isFree = (stage: Stage, place: Place): boolean =>
  isLiving(stage, centreOf(stage.country.map.grid, place.hex), place.hex);

/** Draws until one passes, and settles for the last. */
function drawUntil<T>(draw: () => T, passes: (drawn: T) => boolean): T {
  let drawn = draw();
  for (let tries = 1; tries < 5 * TRIES && !passes(drawn); tries++) drawn = draw();
  return drawn;
}

/** Where a new wizard begins: on living ground, if any can be found. */
export function startingPoint(stage: Stage, habit: Habit): Point & { hex: number; homeId: number | null } {
  const { country, random } = stage;
  const { places, grid } = country.map;
  const lair = habit === 'lair' ? firstLairSite(stage) : null;
  if (lair) return { ...lair, homeId: null };

  const walkable = places.filter((place) => country.isWalkable(place.hex));
  const settlements = walkable.flatMap((place) => new Array<Place>(HOME_WEIGHTS[place.kind] ?? 0).fill(place));
  const homes = habit === 'dweller' && settlements.length > 0 ? settlements : walkable;
  if (habit !== 'lair' && homes.length >= (habit === 'dweller' ? 1 : 2)) {
    const home = drawUntil(
      () => random.pick(homes),
      (place) => isFree(stage, place),
    );
    if (isFree(stage, home))
      return { ...centreOf(grid, home.hex), hex: home.hex, homeId: habit === 'dweller' ? home.id : null };
  }
  const drawSpot = (): Point & { hex: number } => {
    const hex = random.pick(country.habitableHexes);
    return { ...spotInHex(stage, hex), hex };
  };
  return { ...drawUntil(drawSpot, (at) => isLiving(stage, at, at.hex)), homeId: null };
}

/** Puts the stage's spot at a random point within `rangeFt` of the wizard's base that they can walk to. */
function pickSpotNearBase(stage: Stage, wizard: Wizard, rangeFt: number): void {
  const { country, random, spot } = stage;
  const { bounds } = country;
  const { baseX, baseY } = wizard;
  const from = wizard.baseHex;
  const left = Math.max(bounds.left, baseX - rangeFt);
  const top = Math.max(bounds.top, baseY - rangeFt);
  const width = Math.min(bounds.right, baseX + rangeFt) - left;
  const height = Math.min(bounds.bottom, baseY + rangeFt) - top;
  for (let tries = 0; tries < TRIES; tries++) {
    const x = wholeFeet(left + random.float() * width);
    const y = wholeFeet(top + random.float() * height);
    if ((x - baseX) * (x - baseX) + (y - baseY) * (y - baseY) > rangeFt * rangeFt) continue;
    const hex = hexAt(country.map.grid, x, y);
    if (!country.connects(from, hex)) continue;
    spot.moveTo(x, y, hex);
    return;
  }
  spot.moveTo(baseX, baseY, from);
}

function chooseTrip(stage: Stage, wizard: Wizard): void {
  const { country, random } = stage;
  const { grid, places } = country.map;
  const hex = wizard.baseHex;
  if (places.some((place) => place.hex === hex)) {
    const trips = country.tripsFrom(hex);
    const first = random.below(trips.length);
    for (let turn = 0; turn < trips.length; turn++) {
      const trip = trips[(first + turn) % trips.length];
      if (!isFree(stage, trip.place)) continue;
      beginJourney(wizard, trip.hexes, centreOf(grid, trip.place.hex));
      return;
    }
  }
  const near = country.placesNear(hex);
  const free = near.filter((place) => place.hex !== hex && isFree(stage, place)).slice(0, NEAREST_PLACES);
  const goal = near.length >= 2 && free.length > 0 ? random.pick(free) : null;
  // With nowhere worth going, they wander for a month before they think again.
  if (!goal || !setOut(stage, wizard, goal.hex, centreOf(grid, goal.hex))) wizard.nextSearchDay = stage.day + 30;
}

/** A roamer's day on the road. Puts the stage's spot where they camp. */
export function roam(stage: Stage, wizard: Wizard): void {
  const { map } = stage.country;
  if (!wizard.journey && map.places.length >= 2 && stage.day >= wizard.nextSearchDay) chooseTrip(stage, wizard);
  if (!wizard.journey) {
    // A wanderer casts and then walks, so that each morning finds their spot known already: see SpeckRing.prefetch.
    stage.spot.moveTo(wizard.baseX, wizard.baseY, wizard.baseHex);
    wander(stage, wizard);
    return;
  }
  walk(stage, wizard);
  pickSpotNearBase(stage, wizard, Math.max(100, Math.min(FEET_PER_MILE, map.grid.hexFt / 3)));
}

/** A dweller's day about home. Puts the stage's spot where they have gone today. */
export function dwell(stage: Stage, { wizard, band }: Member): void {
  walk(stage, wizard);
  pickSpotNearBase(stage, wizard, band.rangeFt);
}

/** A dweller driven out by a scar goes home once it lives again. */
export function returnHome(stage: Stage, wizard: Wizard): void {
  const { map } = stage.country;
  const home = map.places.find((place) => place.id === wizard.homeId);
  if (!home || wizard.journey || home.hex === wizard.baseHex || !isFree(stage, home)) return;
  setOut(stage, wizard, home.hex, centreOf(map.grid, home.hex));
}
