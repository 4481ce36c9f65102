import { centreOf, hexAt, lengthOf, NO_HEX, type Point } from '../../hex/grid.ts';
import type { Wizard } from '../../world/state.ts';
import { LIFELESS } from '../../world/terrain.ts';
import { HEADING_X, HEADING_Y, HEADINGS } from '../arithmetic.ts';
import type { Stage } from './member.ts';
import { beginJourney, spotInHex, wholeFeet } from './walking.ts';

const STEP_OFF_TRIES = 6;
/** A search for living ground gives up after this many hexes, and is not tried again for so many days. */
const SEARCH_HEXES = 3000;
const SEARCH_REST_DAYS = 30;

export const onLivingGround = ({ spot }: Stage): boolean => !spot.onScar && spot.fertility !== LIFELESS;

/** Moves the stage's spot to a point of a hex, and says whether plants grow there. */
export function isLiving(stage: Stage, { x, y }: Point, hex: number): boolean {
  stage.spot.moveTo(x, y, hex);
  return onLivingGround(stage);
}

/** Tries the shortest way off the scar underfoot, then others. The spot is left wherever the last try put it. */
function stepOff(stage: Stage, from: Point, fromHex: number): boolean {
  const { spot, country, random } = stage;
  const walkFt = country.dayWalkFt(fromHex);
  for (let tries = 0; tries < STEP_OFF_TRIES; tries++) {
    const heading = random.below(HEADINGS);
    let way = { x: HEADING_X[heading], y: HEADING_Y[heading] };
    let farFt = random.float() * Math.min(walkFt, 2 * country.map.grid.hexFt);
    if (spot.onScar) {
      const circle = spot.circleHere();
      const out = { x: spot.x - circle.x, y: spot.y - circle.y };
      const outFt = lengthOf(out.x, out.y);
      if (tries % 2 === 0 && outFt > 0) way = { x: out.x / outFt, y: out.y / outFt };
      const along = out.x * way.x + out.y * way.y;
      const toRimFt = Math.sqrt(Math.max(0, along * along + circle.radiusFt * circle.radiusFt - outFt * outFt)) - along;
      farFt = toRimFt + 2 + random.float() * Math.min(circle.radiusFt, 1000);
    }
    const to = { x: wholeFeet(spot.x + way.x * farFt), y: wholeFeet(spot.y + way.y * farFt) };
    const hex = hexAt(country.map.grid, to.x, to.y);
    if (!country.connects(fromHex, hex) || lengthOf(to.x - from.x, to.y - from.y) > walkFt) continue;
    if (isLiving(stage, to, hex)) return true;
  }
  return false;
}

/**
 * From the stage's spot, which is dead, finds living ground within a day's walk and moves the spot there. With none, the wizard
 * heads for the nearest, the spot stays, and the answer is false.
 */
export function findLivingGround(stage: Stage, wizard: Wizard): boolean {
  const { spot, country, day } = stage;
  const from = { x: spot.x, y: spot.y };
  const fromHex = spot.hex;
  if (stepOff(stage, from, fromHex)) return true;

  if (day >= wizard.nextSearchDay) {
    const { grid } = country.map;
    let searched = 0;
    let points = 0;
    const hex = country.finder.spread(fromHex, country.stepPoints, (next, cost) => {
      points = cost;
      return ++searched > SEARCH_HEXES || isLiving(stage, centreOf(grid, next), next);
    });
    if (hex === NO_HEX || searched > SEARCH_HEXES) {
      wizard.nextSearchDay = day + SEARCH_REST_DAYS;
    } else if (points > country.pointsPerDay) {
      beginJourney(wizard, country.finder.trailTo(hex), spotInHex(stage, hex));
      wizard.nextSearchDay = day + Math.ceil(points / country.pointsPerDay);
    } else if (isLiving(stage, spotInHex(stage, hex), hex) || isLiving(stage, centreOf(grid, hex), hex)) {
      return true;
    }
  }
  spot.moveTo(from.x, from.y, fromHex);
  return false;
}
