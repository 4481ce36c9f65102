import { fade } from '../arithmetic.ts';

/** Below this much living ground, rounding would swamp the cover on it. */
const SLIVER = 1e-4;
const MOST_STEPS = 4;

/** How fast soil goes and comes back, as exponents for a day. */
export interface SoilRates {
  readonly loss: number;
  readonly recovery: number;
}

/**
 * One hex, as two pools of ground: dead and living. All figures are shares of the whole hex. Losses are kept rather
 * than what remains, so that untouched land is exactly whole and a tiny scar is not lost to rounding.
 */
export class Shares {
  dead = 0;
  /** Soil lost from each pool. */
  deadLoss = 0;
  livingLoss = 0;
  /** Cover that the living pool has yet to regain, and the days in which that shrinks by a factor of e. */
  gap = 0;
  gapDays = 0;
  /** The class steps that it had lost when it was last not wholly defiled. */
  lastSteps = 0;

  get soil(): number {
    return Math.min(1, Math.max(0, 1 - this.deadLoss - this.livingLoss));
  }

  get cover(): number {
    return Math.min(this.soil, Math.max(0, 1 - this.dead - this.livingLoss - this.gap));
  }

  /** Steps below the native class: one for each halving of the cover on the living part. */
  get steps(): number {
    const living = 1 - this.dead;
    if (living < SLIVER) return this.lastSteps;
    const cover = living - this.livingLoss - this.gap;
    let steps = 0;
    for (let half = living / 2; cover <= half && steps < MOST_STEPS; half /= 2) steps++;
    return steps;
  }

  pass(days: number, rates: SoilRates): void {
    if (days === 0) return;
    if (this.dead > 0) this.deadLoss += (this.dead - this.deadLoss) * fade(rates.loss * days);
    if (this.gapDays === 0) return;
    const regrown = fade(days / this.gapDays);
    this.gap -= this.gap * regrown;
    if (rates.recovery > 0) this.recoverSoil(days, rates, regrown);
  }

  private recoverSoil(days: number, rates: SoilRates, regrown: number): void {
    const recovered = this.livingLoss * fade(rates.recovery * days);
    this.livingLoss -= recovered;
    // Plants lag behind soil that came back steadily over these days.
    this.gap += (recovered * regrown * this.gapDays) / days;
  }

  /** Kills living ground, which has since lost `withered` of its soil. Returns the soil left in it. */
  burn(share: number, withered: number): number {
    const living = 1 - this.dead;
    if (living <= 0) return 0;
    const all = share >= living;
    if (all || living - share < SLIVER) this.lastSteps = this.steps;
    const part = all ? 1 : share / living;
    const loss = this.livingLoss * part;
    const soil = Math.max(0, living * part - loss);
    this.dead = all ? 1 : this.dead + share;
    this.livingLoss -= loss;
    this.gap -= this.gap * part;
    this.deadLoss += loss + soil * withered;
    return soil * (1 - withered);
  }

  /**
   * Returns dead ground to life. `soil` is its own share of soil, or negative to take the pool's mean.
   * It has been regrowing for `ageDays` already.
   */
  revive(share: number, soil: number, regrowDays: number, ageDays: number): void {
    const revived = Math.min(share, this.dead);
    if (revived <= 0) return;
    const rest = this.dead - revived;
    const ownLoss = revived * (soil < 0 ? this.deadLoss / this.dead : 1 - soil);
    const loss = Math.min(this.deadLoss, Math.max(ownLoss, this.deadLoss - rest));
    const bare = Math.max(0, revived - loss) * (ageDays > 0 ? 1 - fade(ageDays / regrowDays) : 1);
    this.dead = rest;
    this.deadLoss -= loss;
    this.livingLoss += loss;
    this.gapDays = this.gap > 0 ? (this.gap * this.gapDays + bare * regrowDays) / (this.gap + bare) : regrowDays;
    this.gap += bare;
  }
}
