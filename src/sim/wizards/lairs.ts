import { hexAt, type Point } from '../../hex/grid.ts';
import type { Wizard } from '../../world/state.ts';
import { isLiving } from './living-ground.ts';
import type { Member, Stage } from './member.ts';
import { setOut, spotInHex, walk } from './walking.ts';

/** A wizard weighs this many sites, found in at most so many tries. More would put every lair in the one best wood. */
const SITES_WEIGHED = 5;
const SITE_TRIES = 40;
/** A new lair is sought within this many radii of the old scar, or this many hexes if that is further. */
const REACH_RADII = 6;
const REACH_HEXES = 12;
const STAY_DAYS = 30;

interface LairSite extends Point {
  readonly hex: number;
}

function bestSite(stage: Stage, drawHex: () => number, reachable: (hex: number) => boolean): LairSite | null {
  const { field, day } = stage;
  let best: LairSite | null = null;
  let bestWorth = -1;
  for (let tries = 0, weighed = 0; tries < SITE_TRIES && weighed < SITES_WEIGHED; tries++) {
    const hex = drawHex();
    if (!reachable(hex)) continue;
    const at = spotInHex(stage, hex);
    if (!isLiving(stage, at, hex)) continue;
    weighed++;
    const worth = field.rules.plantWeight[field.map.fertility[hex]] * field.ledger.read(hex, day).cover;
    if (worth > bestWorth) [best, bestWorth] = [{ ...at, hex }, worth];
  }
  return best;
}

const anyHex = ({ random, country }: Stage): number => random.pick(country.habitableHexes);

/** Good living land anywhere on the map, for a wizard just beginning. */
export function firstLairSite(stage: Stage): LairSite | null {
  return bestSite(
    stage,
    () => anyHex(stage),
    () => true,
  );
}

function nextLairSite(stage: Stage, wizard: Wizard, scarRadiusFt: number): LairSite | null {
  const { country, random } = stage;
  const { grid } = country.map;
  const from = wizard.baseHex;
  const reachFt = Math.max(REACH_RADII * scarRadiusFt, REACH_HEXES * grid.hexFt);
  const near = (at: number): number => at + (2 * random.float() - 1) * reachFt;
  const reachable = (hex: number): boolean => country.isWalkable(hex) && country.connects(from, hex);
  const nearHex = (): number => hexAt(grid, near(wizard.baseX), near(wizard.baseY));
  return bestSite(stage, nearHex, reachable) ?? bestSite(stage, () => anyHex(stage), reachable);
}

function leaveAtFt({ wizard, band }: Member): number {
  return band.leaveAtFt * (1 + band.leaveAtSpread * wizard.patience);
}

/** A lair wizard's morning. Puts the stage's spot where they are, and returns whether they are at home to cast. */
export function keepLair(stage: Stage, member: Member): boolean {
  const { spot, chronicler, day } = stage;
  const { wizard } = member;

  if (!wizard.journey && day >= wizard.nextSearchDay) {
    spot.moveTo(wizard.baseX, wizard.baseY, wizard.baseHex);
    const radiusFt = spot.scar ? spot.scar.radiusFt : 0;
    if (radiusFt <= leaveAtFt(member) && wizard.inLair) return true;
    if (radiusFt > leaveAtFt(member)) {
      const { scar } = spot;
      const site = nextLairSite(stage, wizard, radiusFt);
      if (site && setOut(stage, wizard, site.hex, site)) {
        if (scar && wizard.inLair) chronicler.lairLeft(wizard, scar);
        wizard.inLair = false;
      } else {
        wizard.nextSearchDay = day + STAY_DAYS;
      }
    }
  }
  walk(stage, wizard);
  spot.moveTo(wizard.baseX, wizard.baseY, wizard.baseHex);
  if (wizard.journey) return false;
  if (!wizard.inLair) chronicler.lairFounded(wizard);
  wizard.inLair = true;
  return true;
}
