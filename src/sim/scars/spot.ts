import { lengthOf } from '../../hex/grid.ts';
import type { Site } from '../../rules/rule-set.ts';
import type { Scar } from '../../world/state.ts';
import type { Disc } from '../land/circle-area.ts';
import { chargeLoneSpeck, chargeTangledSpeck, liesInHex, regreen } from './charges.ts';
import type { ScarField } from './scar-field.ts';
import { SpeckRing, WIDEST_SPECK_FT } from './specks.ts';

/**
 * The ground under one caster, for one day's casts: `moveTo`, any number of `defile`, then `leave`.
 * Moving alone changes nothing. One is reused for every wizard, since there are millions of casts.
 */
export class Spot implements Site {
  x = 0;
  y = 0;
  hex = 0;
  fertility = 0;
  onScar = false;
  /** The widest scar over the spot, which is one of these two. */
  scar: Scar | null = null;
  private speck = 0;
  /** No scar comes nearer than this; 0 if that is not known. */
  private clearFt = 0;
  /** A speck in the making. */
  private casts = 0;
  private largestFt = 0;
  private wizardId = 0;
  /** The scar's radius before today's first cast here, or -1 if there has been none. */
  private startFt = -1;
  private readonly field: ScarField;
  private readonly onGrowth: (scar: Scar, fromFt: number) => void;

  constructor(field: ScarField, onGrowth: (scar: Scar, fromFt: number) => void = () => {}) {
    this.field = field;
    this.onGrowth = onGrowth;
  }

  moveTo(x: number, y: number, hex: number): void {
    const { field } = this;
    this.x = x;
    this.y = y;
    this.hex = hex;
    this.forgetScar();
    const scars = field.live.around(x, y);
    if (scars.length > 0) this.lookAtScars(scars);
    const inWideScar = this.scar !== null && this.scar.radiusFt > WIDEST_SPECK_FT;
    if (!inWideScar && field.specks.mayBeNear(x, y)) this.lookAtSpecks();

    const { scar, speck } = this;
    this.onScar = scar !== null || speck !== 0;
    if (!this.onScar) this.fertility = field.fertilityOf(hex);
    else this.fertility = scar ? scar.fertility : field.specks.fertility(speck);
  }

  private forgetScar(): void {
    this.scar = null;
    this.speck = 0;
    this.clearFt = this.field.specks.widestFt;
  }

  private lookAtScars(scars: readonly Scar[]): void {
    for (let index = 0; index < scars.length; index++) {
      const scar = scars[index];
      const beyondFt = lengthOf(scar.x - this.x, scar.y - this.y) - scar.radiusFt;
      if (beyondFt < this.clearFt) this.clearFt = 0;
      if (beyondFt > 0 || scar.radiusFt === 0) continue;
      const widest = this.scar;
      if (!widest || scar.radiusFt > widest.radiusFt || (scar.radiusFt === widest.radiusFt && scar.id < widest.id))
        this.scar = scar;
    }
  }

  private lookAtSpecks(): void {
    const { specks } = this.field;
    let widestFt = this.scar ? this.scar.radiusFt : 0;
    this.clearFt = 0;
    specks.findInRing(this.x, this.y, 0, 0);
    for (const speck of specks.found) {
      if (specks.radiusFt(speck) <= widestFt) continue;
      this.scar = null;
      this.speck = speck;
      widestFt = specks.radiusFt(speck);
    }
  }

  /** The scar over the spot, as a record. */
  scarHere(): Scar | null {
    return this.speck === 0 ? this.scar : this.field.recordOf(this.speck);
  }

  /** The same, as a bare circle. Only for a spot that is on a scar. */
  circleHere(): Disc {
    const { specks } = this.field;
    return this.scar ?? { x: specks.x(this.speck), y: specks.y(this.speck), radiusFt: specks.radiusFt(this.speck) };
  }

  circleFt(spellRadiusFt: number): number {
    const scar = this.scarHere();
    if (!scar) return this.field.allowedRadiusFt(this.x, this.y, 0, spellRadiusFt);
    const wantedFt = Math.max(scar.largestSpellFt, spellRadiusFt) + scar.grownFt + this.field.rules.growthFt;
    return this.field.allowedRadiusFt(scar.x, scar.y, scar.radiusFt, wantedFt);
  }

  /** Opens a scar here or feeds the one that is. `byHand` also covers a cast log. */
  defile(spellRadiusFt: number, wizardId: number, wizardName: string, byHand: boolean): void {
    const { field, x, y } = this;
    this.onScar = true;
    if (this.speck !== 0) {
      this.scar = field.promote(this.speck);
      this.speck = 0;
    }
    if (!this.scar) {
      const radiusFt = Math.max(this.largestFt, spellRadiusFt) + this.casts * field.rules.growthFt;
      if (!byHand && radiusFt <= WIDEST_SPECK_FT && (x | 0) === x && (y | 0) === y) {
        this.casts++;
        this.largestFt = Math.max(this.largestFt, spellRadiusFt);
        this.wizardId = wizardId;
        return;
      }
      const origin = { x, y, openedDay: field.day, fertility: this.fertility, byHand };
      this.scar = field.open({ ...origin, wizardId, wizardName });
      this.startFt = 0;
      for (; this.casts > 0; this.casts--) field.feed(this.scar, this.largestFt);
      this.largestFt = 0;
    }
    if (this.startFt < 0) this.startFt = this.scar.radiusFt;
    if (byHand) this.scar.byHand = true;
    field.feed(this.scar, spellRadiusFt);
  }

  regreen(radiusFt: number): void {
    regreen(this.field, { x: this.x, y: this.y, radiusFt });
  }

  /** Marks the land with the day's casts. Returns the radius of the scar that they made or fed, or 0. */
  leave(): number {
    const { field, scar, casts, x, y } = this;
    if (scar && this.startFt >= 0) {
      field.finishFeeding(scar);
      this.onGrowth(scar, this.startFt);
      this.startFt = -1;
      return scar.radiusFt;
    }
    if (casts === 0) return 0;
    const radiusFt = Math.fround(
      Math.min(this.largestFt + (casts - 1) * field.rules.growthFt, field.rules.maxRadiusFt),
    );
    const lone =
      (radiusFt < this.clearFt || this.isClear(radiusFt)) && liesInHex(field.map.grid, this.hex, x, y, radiusFt);
    const soil = lone ? chargeLoneSpeck(field, this.hex, radiusFt) : chargeTangledSpeck(field, { x, y, radiusFt });
    field.specks.add(
      x,
      y,
      radiusFt,
      this.largestFt,
      field.day,
      this.wizardId,
      SpeckRing.details(soil, casts, this.fertility),
    );
    if (!lone) field.specks.entangle(field.specks.end - 1);
    this.casts = 0;
    this.largestFt = 0;
    return radiusFt;
  }

  /** `clearFt` depends on how far the search happened to look; this does not, so a reopened world decides alike. */
  private isClear(radiusFt: number): boolean {
    const { x, y, field } = this;
    const reaches = (scar: Disc): boolean => lengthOf(scar.x - x, scar.y - y) - scar.radiusFt <= radiusFt;
    return !field.live.around(x, y).some(reaches) && field.specks.findInRing(x, y, 0, radiusFt) === 0;
  }
}
