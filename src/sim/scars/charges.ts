import { hexAreaSqFt, lengthOf } from '../../hex/grid.ts';
import type { WorldMap } from '../../world/map.ts';
import type { Scar } from '../../world/state.ts';
import { fade } from '../arithmetic.ts';
import type { AshFalls } from '../land/ash.ts';
import type { Disc } from '../land/circle-area.ts';
import { forEachPatch, freeShare, meanDepthFt, type Other, type Patch } from '../land/footprint.ts';
import type { Ledger } from '../land/ledger.ts';
import { FOLDS_TO_RECOVER, type RulesOfLand } from '../land/rules-of-land.ts';
import { Parcel } from '../land/shares.ts';
import type { LiveScars } from './live-scars.ts';
import { type DaysBurn, unchargedBurns } from './record.ts';
import { LONE, type SpeckRing, SWALLOWED, TANGLED } from './specks.ts';

/** What charging a scar to the land reads and writes. */
export interface Books {
  readonly map: WorldMap;
  readonly rules: RulesOfLand;
  readonly day: number;
  readonly ledger: Ledger;
  readonly ash: AshFalls;
  readonly specks: SpeckRing;
  readonly live: LiveScars;
}

/** Growth that the hexes do not hold yet. */
export interface UnchargedShare {
  readonly hex: number;
  readonly parcel: Parcel;
  readonly ashShare: number;
}

const chargedRadius = (scar: Scar): number => scar.chargedFt;

/** The other dead ground that reaches between two radii of a disc, placed from the disc's centre. */
function othersAbout(
  books: Books,
  disc: Disc,
  innerFt: number,
  radiusOf: (scar: Scar) => number = chargedRadius,
): Other[] {
  const { specks } = books;
  const others: Other[] = [];
  for (const scar of books.live.overlapping(disc.x, disc.y, disc.radiusFt)) {
    const other = { x: scar.x - disc.x, y: scar.y - disc.y, radiusFt: radiusOf(scar), loneIn: undefined };
    if (scar !== disc && other.radiusFt > 0 && lengthOf(other.x, other.y) + other.radiusFt > innerFt)
      others.push(other);
  }
  specks.findInRing(disc.x, disc.y, innerFt, disc.radiusFt);
  for (const speck of specks.found) {
    const { x, y, radiusFt, hex, lie } = specks.read(speck);
    others.push({ x: x - disc.x, y: y - disc.y, radiusFt, loneIn: lie === TANGLED ? undefined : hex });
  }
  return others;
}

/** Marks the specks that `othersAbout` has just found, which a disc last fed on `fedDay` now lies over. */
function noteCoveredSpecks({ specks }: Books, disc: Disc, fedDay: number): void {
  for (const speck of specks.found) {
    const { x, y, radiusFt, day, lie } = specks.read(speck);
    const swallows = day <= fedDay && lengthOf(x - disc.x, y - disc.y) + radiusFt <= disc.radiusFt;
    if (lie === LONE) specks.setLie(speck, swallows ? SWALLOWED : TANGLED);
  }
}

/** Kills the living ground between two radii. `burns` says on which days it died, the latest last. */
export function burnRing(
  books: Books,
  disc: Disc,
  innerFt: number,
  burns: readonly DaysBurn[],
  witheredIn: (patch: Patch) => number,
): { takenSqFt: number; soilSqFt: number } {
  const { ledger, day, map } = books;
  const others = othersAbout(books, disc, innerFt);
  const ashes = burns.filter((burn) => burn.day > day - books.rules.ashDays);
  const parcel = new Parcel();
  noteCoveredSpecks(books, disc, burns[burns.length - 1].day);
  let taken = 0;
  let soil = 0;
  forEachPatch(map.grid, disc, innerFt, (patch) => {
    const living = ledger.livingShare(patch.hex);
    const share = patch.whole || living <= 0 ? living : freeShare(map.grid, patch, innerFt, disc.radiusFt, others);
    parcel.share = share;
    parcel.withered = witheredIn(patch);
    ledger.burn(patch.hex, day, parcel, Number(patch.fresh));
    if (share <= 0) return;
    taken += share;
    soil += share * parcel.soil;
    for (const burn of ashes) {
      parcel.share = share * burn.part;
      books.ash.add(burn.day, patch.hex, parcel);
    }
  });
  return { takenSqFt: taken * hexAreaSqFt(map.grid), soilSqFt: soil * hexAreaSqFt(map.grid) };
}

function meanWithering({ rules, day }: Books, burns: readonly DaysBurn[]): number {
  return burns.reduce((sum, burn) => sum + burn.part * rules.withered(day - burn.day), 0);
}

/** The share of soil left in the ground that a scar took. */
function ownSoil({ rules, day }: Books, scar: Scar): number {
  return scar.takenSqFt > 0 ? (scar.soilSqFt / scar.takenSqFt) * (1 - rules.withered(day - scar.soilDay)) : -1;
}

/** Brings the hexes up to a scar's true radius, as though each day's ring had been charged on its day. */
export function chargeScar(books: Books, scar: Scar, witheredIn?: (patch: Patch) => number): void {
  if (scar.chargedFt < scar.radiusFt) {
    const burns = unchargedBurns(scar);
    const withered = meanWithering(books, burns);
    const ring = burnRing(books, scar, scar.chargedFt, burns, witheredIn ?? (() => withered));
    scar.soilSqFt = Math.max(0, ownSoil(books, scar)) * scar.takenSqFt + ring.soilSqFt;
    scar.takenSqFt += ring.takenSqFt;
    scar.soilDay = books.day;
    scar.chargedFt = scar.radiusFt;
  }
  let stale = 0;
  while (scar.recent[stale] <= books.day - Math.max(1, books.rules.ashDays)) stale += 2;
  if (stale > 0) scar.recent.splice(0, stale);
}

/** What charging these scars in turn would do, without doing it. */
export function previewCharges(books: Books, scars: readonly Scar[]): UnchargedShare[] {
  const shares: UnchargedShare[] = [];
  for (const scar of scars) {
    const burns = unchargedBurns(scar);
    const withered = meanWithering(books, burns);
    const ashPart = burns.reduce((sum, burn) => sum + (burn.day > books.day - books.rules.ashDays ? burn.part : 0), 0);
    const others = othersAbout(books, scar, scar.chargedFt, (other) =>
      other.id < scar.id ? other.radiusFt : other.chargedFt,
    );
    forEachPatch(books.map.grid, scar, scar.chargedFt, (patch) => {
      const share = freeShare(books.map.grid, patch, scar.chargedFt, scar.radiusFt, others);
      const parcel = Object.assign(new Parcel(), { share: patch.whole ? 1 : share, withered });
      shares.push({ hex: patch.hex, parcel, ashShare: share * ashPart });
    });
  }
  return shares;
}

/** Returns to life the ground that no other scar holds. The disc must be off the lists already. */
export function reviveDisc(books: Books, disc: Disc, soil: number, greatTrees: boolean, ageDays: number): void {
  const { grid, fertility } = books.map;
  const others = othersAbout(books, disc, 0);
  const parcel = new Parcel();
  parcel.soil = soil;
  forEachPatch(grid, disc, 0, (patch) => {
    // A disc's ground lies a third of its radius deep on average; only in a wide one does it matter where.
    const depthFt = disc.radiusFt < 500 ? disc.radiusFt / 3 : meanDepthFt(grid, patch, disc.radiusFt);
    parcel.share = freeShare(grid, patch, 0, disc.radiusFt, others);
    parcel.regrowDays = books.rules.daysToRecover(fertility[patch.hex], depthFt, greatTrees) / FOLDS_TO_RECOVER;
    parcel.regrown = fade(ageDays / parcel.regrowDays);
    books.ledger.revive(patch.hex, books.day, parcel);
  });
}

export function reviveScar(books: Books, scar: Scar, ageDays: number): void {
  // A scar within a hex or two has its own age; across many, each hex's dead ground knows its age better.
  const soil = scar.radiusFt < books.map.grid.hexFt ? ownSoil(books, scar) : -1;
  reviveDisc(books, scar, soil, books.rules.hasGreatTrees(scar.id, scar.fertility), ageDays);
}

/** Regrowing ground in a circle gets back its cover. Dead ground is left as it is. */
export function regreen({ map, ledger, day }: Books, disc: Disc): void {
  forEachPatch(map.grid, disc, 0, (patch) => {
    if (!ledger.isHarmed(patch.hex)) return;
    const shares = ledger.read(patch.hex, day);
    shares.gap = Math.max(0, shares.gap - freeShare(map.grid, patch, 0, disc.radiusFt, []));
    ledger.write(patch.hex, day, shares);
  });
}
