import { centreX, centreY, type Grid, hexAreaSqFt, hexAt, lengthOf } from '../../hex/grid.ts';
import type { WorldMap } from '../../world/map.ts';
import type { Scar } from '../../world/state.ts';
import type { AshFalls } from '../land/ash.ts';
import { beyondHexFt, type Disc } from '../land/circle-area.ts';
import { forEachPatch, freeShare, meanDepthFt, type Other, type Patch } from '../land/footprint.ts';
import type { Ledger } from '../land/ledger.ts';
import { FOLDS_TO_RECOVER, type RulesOfLand } from '../land/rules-of-land.ts';
import type { LiveScars } from './live-scars.ts';
import { type DaysBurn, unchargedBurns } from './record.ts';
import type { SpeckRing } from './specks.ts';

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
  readonly share: number;
  readonly withered: number;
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
    const x = specks.x(speck);
    const y = specks.y(speck);
    const loneIn = specks.isTangled(speck) ? undefined : hexAt(books.map.grid, x, y);
    others.push({ x: x - disc.x, y: y - disc.y, radiusFt: specks.radiusFt(speck), loneIn });
  }
  return others;
}

export function liesInHex(grid: Grid, hex: number, x: number, y: number, radiusFt: number): boolean {
  // The margin keeps this clear of ties with the general test of which hexes a disc touches.
  return beyondHexFt(grid, x - centreX(grid, hex), y - centreY(grid, hex)) < -radiusFt - 0.01;
}

/** Kills the living ground between two radii. `burns` says on which days it died. */
function burnRing(
  books: Books,
  disc: Disc,
  innerFt: number,
  burns: readonly DaysBurn[],
  witheredIn: (patch: Patch) => number,
): { takenSqFt: number; soilSqFt: number } {
  const { ledger, day, map } = books;
  const others = othersAbout(books, disc, innerFt);
  const ashes = burns.filter((burn) => burn.day > day - books.rules.ashDays);
  let taken = 0;
  let soil = 0;
  forEachPatch(map.grid, disc, innerFt, (patch) => {
    if (patch.fresh) ledger.touch(patch.hex, 1);
    const shares = ledger.read(patch.hex, day);
    const living = 1 - shares.dead;
    const share = patch.whole || living <= 0 ? living : freeShare(map.grid, patch, innerFt, disc.radiusFt, others);
    if (share > 0) {
      taken += share;
      soil += shares.burn(share, witheredIn(patch));
      for (const burn of ashes) books.ash.add(burn.day, patch.hex, share * burn.part);
    }
    ledger.write(patch.hex, day, shares);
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
      shares.push({ hex: patch.hex, share: patch.whole ? 1 : share, withered, ashShare: share * ashPart });
    });
  }
  return shares;
}

/** Charges a new speck that overlaps a scar or crosses a hex's side, and returns the share of soil in its ground. */
export function chargeTangledSpeck(books: Books, disc: Disc): number {
  const ring = burnRing(books, disc, 0, [{ day: books.day, part: 1 }], () => 0);
  books.specks.findInRing(disc.x, disc.y, 0, disc.radiusFt);
  for (const speck of books.specks.found) books.specks.entangle(speck);
  return ring.takenSqFt > 0 ? Math.min(1, ring.soilSqFt / ring.takenSqFt) : 1;
}

/** The same for one whose ground is simply its circle. */
export function chargeLoneSpeck(books: Books, hex: number, radiusFt: number): number {
  const { ledger, day } = books;
  const { grid } = books.map;
  const share = (Math.PI * radiusFt * radiusFt) / hexAreaSqFt(grid);
  const shares = ledger.read(hex, day);
  const soil = shares.burn(share, 0);
  ledger.write(hex, day, shares);
  ledger.touch(hex, 1);
  books.ash.add(day, hex, share);
  return Math.min(1, soil / share);
}

function reviveHex(
  books: Books,
  hex: number,
  share: number,
  soil: number,
  daysToRecover: number,
  ageDays: number,
): void {
  const { ledger, day } = books;
  const shares = ledger.read(hex, day);
  shares.revive(ledger.touch(hex, -1) === 0 ? 1 : share, soil, daysToRecover / FOLDS_TO_RECOVER, ageDays);
  ledger.write(hex, day, shares);
}

/** Returns to life the ground that no other scar holds. The disc must be off the lists already. */
function reviveDisc(books: Books, disc: Disc, soil: number, greatTrees: boolean, ageDays: number): void {
  const { grid, fertility } = books.map;
  const others = othersAbout(books, disc, 0);
  forEachPatch(grid, disc, 0, (patch) => {
    // A disc's ground lies a third of its radius deep on average; only in a wide one does it matter where.
    const depthFt = disc.radiusFt < 500 ? disc.radiusFt / 3 : meanDepthFt(grid, patch, disc.radiusFt);
    const days = books.rules.daysToRecover(fertility[patch.hex], depthFt, greatTrees);
    reviveHex(books, patch.hex, freeShare(grid, patch, 0, disc.radiusFt, others), soil, days, ageDays);
  });
}

export function reviveScar(books: Books, scar: Scar, ageDays: number): void {
  // A scar within a hex or two has its own age; across many, each hex's dead ground knows its age better.
  const soil = scar.radiusFt < books.map.grid.hexFt ? ownSoil(books, scar) : -1;
  reviveDisc(books, scar, soil, books.rules.hasGreatTrees(scar.id, scar.fertility), ageDays);
}

/** For a speck that has just left its dead year. */
export function reviveSpeck(books: Books, speck: number): void {
  const { specks, rules, map } = books;
  const x = specks.x(speck);
  const y = specks.y(speck);
  const radiusFt = specks.radiusFt(speck);
  const deadFor = books.day - specks.day(speck);
  const soil = specks.soil(speck) * (deadFor === rules.deadDays ? rules.soilKept : 1 - rules.withered(deadFor));
  const greatTrees = rules.hasGreatTrees(specks.id(speck), specks.fertility(speck));
  const hex = hexAt(map.grid, x, y);

  let alone = !specks.isTangled(speck);
  let swallowed = false;
  const scars = books.live.around(x, y);
  for (let index = 0; index < scars.length; index++) {
    const beyondFt = lengthOf(scars[index].x - x, scars[index].y - y) - scars[index].chargedFt;
    if (beyondFt <= -radiusFt) swallowed = true;
    else if (beyondFt < radiusFt) alone = false;
  }
  if (!alone) {
    reviveDisc(books, { x, y, radiusFt }, soil, greatTrees, 0);
    return;
  }
  const share = swallowed ? 0 : (Math.PI * radiusFt * radiusFt) / hexAreaSqFt(map.grid);
  reviveHex(books, hex, share, soil, rules.daysToRecover(map.fertility[hex], radiusFt / 3, greatTrees), 0);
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
