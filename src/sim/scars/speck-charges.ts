import { centreX, centreY, hexAreaSqFt } from '../../hex/grid.ts';
import { beyondHexFt } from '../land/circle-area.ts';
import { FOLDS_TO_RECOVER } from '../land/rules-of-land.ts';
import { Parcel } from '../land/shares.ts';
import { type Books, burnRing, reviveDisc } from './charges.ts';
import { LONE, type Speck, SWALLOWED, TANGLED } from './specks.ts';

// Nearly every speck lies alone in one hex, where its ground is just its circle and no geometry is needed.

const parcel = new Parcel();

/** Charges a new speck to the land, and sets its soil and lie. It is `clear` if it overlaps no scar. */
export function chargeSpeck(books: Books, speck: Speck, clear: boolean): void {
  const { hex, day, radiusFt } = speck;
  const { grid } = books.map;
  // The margin keeps this clear of ties with the general test of which hexes a disc touches.
  if (!clear || beyondHexFt(grid, speck.x - centreX(grid, hex), speck.y - centreY(grid, hex)) >= -radiusFt - 0.01) {
    chargeTangledSpeck(books, speck);
    return;
  }
  parcel.share = (Math.PI * radiusFt * radiusFt) / hexAreaSqFt(grid);
  books.ledger.burn(hex, day, parcel, 1);
  books.ash.add(day, hex, parcel);
  speck.soil = parcel.soil;
  speck.lie = LONE;
}

function chargeTangledSpeck(books: Books, speck: Speck): void {
  const { x, y, radiusFt, day } = speck;
  const ring = burnRing(books, { x, y, radiusFt }, 0, [{ day, part: 1 }], () => 0);
  speck.soil = ring.takenSqFt > 0 ? Math.min(1, ring.soilSqFt / ring.takenSqFt) : 1;
  speck.lie = TANGLED;
}

/** Gives back the ground of a speck that has just left its dead year. */
export function reviveSpeck(books: Books, { x, y, hex, radiusFt, day, soil, lie }: Speck, greatTrees: boolean): void {
  const { rules, map } = books;
  const deadFor = books.day - day;
  parcel.soil = soil * (deadFor === rules.deadDays ? rules.soilKept : 1 - rules.withered(deadFor));
  if (lie === TANGLED) {
    reviveDisc(books, { x, y, radiusFt }, parcel.soil, greatTrees, 0);
    return;
  }
  parcel.share = lie === SWALLOWED ? 0 : (Math.PI * radiusFt * radiusFt) / hexAreaSqFt(map.grid);
  parcel.regrowDays = rules.daysToRecover(map.fertility[hex], radiusFt / 3, greatTrees) / FOLDS_TO_RECOVER;
  books.ledger.revive(hex, books.day, parcel);
}
