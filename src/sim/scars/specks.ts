import type { ScarState } from '../../world/state.ts';
import { capacityFor, packColumns, unpackColumns } from '../columns.ts';

/** A scar wider than this, or fed on a later day, gets a record of its own. */
export const WIDEST_SPECK_FT = 128;
/** How many are kept, for drawing, after their dead year. */
const HEALING_KEPT = 4096;
const CELL_BITS = 10;
const CELL_FT = 1 << CELL_BITS;
const SOIL_STEPS = 0xffff;
const HIGHEST_NUMBER = 1 << 29;

// A speck is one 32-byte row. Its position is in whole feet; RADIUS and LARGEST are floats.
const X = 0;
const Y = 1;
/** 0 once the scar has moved to a record of its own. */
const RADIUS = 2;
const LARGEST = 3;
const DAY = 4;
const WIZARD = 5;
/** Soil at birth (16 bits), casts (8), the TANGLED bit and class (3). */
const DETAILS = 6;
/** The next older speck in the same bucket. Not saved. */
const NEXT = 7;
const WIDTH = 8;
/** It overlaps another speck or crosses a hex's side, so its ground is not simply its circle. */
const TANGLED = 8;

type SpeckState = Pick<ScarState, 'specks' | 'firstSpeckId' | 'healingSpecks'>;

/**
 * The small scars of a single day, by the hundred thousand: a ring in order of birth, which is also the order of
 * expiry, under a spatial hash. A bucket's chain runs from newest to oldest, so nothing is ever unlinked: a walk
 * stops at the first speck past its dead year. Specks are known here by a running number from 1.
 */
export class SpeckRing {
  /** The oldest kept, the oldest in its dead year, and the next to be born. */
  oldest = 1;
  firstLive = 1;
  end = 1;
  private idOffset = 0;
  private words = new Int32Array(0);
  private floats = new Float32Array(0);
  private mask = 0;
  private buckets = new Int32Array(0);
  private sideBits = 0;
  /** No live speck is wider, so no search need look further. */
  widestFt = 0;
  /** Written only so that the read in `prefetch` is not optimised away. */
  private readonly prefetched = new Int32Array(1);
  /** Filled by `findInRing`. */
  readonly found: number[] = [];

  constructor(state: SpeckState) {
    this.load(state);
  }

  save(): SpeckState {
    return {
      specks: packColumns(this.words, this.end - this.oldest, NEXT, (row) => this.at(this.oldest + row)),
      firstSpeckId: this.id(this.oldest),
      healingSpecks: this.firstLive - this.oldest,
    };
  }

  /** Every scar takes its id from here; one that is no speck passes a radius of 0. Returns the id. */
  add(
    x: number,
    y: number,
    radiusFt: number,
    largestFt: number,
    day: number,
    wizardId: number,
    details: number,
  ): number {
    if (this.end - this.oldest > this.mask || this.end > HIGHEST_NUMBER) this.load(this.save());
    const { words, floats } = this;
    const at = this.at(this.end);
    words[at + X] = x;
    words[at + Y] = y;
    floats[at + RADIUS] = radiusFt;
    floats[at + LARGEST] = largestFt;
    words[at + DAY] = day;
    words[at + WIZARD] = wizardId;
    words[at + DETAILS] = details;
    this.link(this.end);
    return this.id(this.end++);
  }

  static details(soil: number, casts: number, fertility: number): number {
    return ((soil * SOIL_STEPS + 0.5) << 12) | (casts << 4) | fertility;
  }

  entangle(speck: number): void {
    this.words[this.at(speck) + DETAILS] |= TANGLED;
  }

  isTangled(speck: number): boolean {
    return (this.words[this.at(speck) + DETAILS] & TANGLED) !== 0;
  }

  /** Ends the dead year of the oldest live speck. */
  retireFirst(): void {
    this.firstLive++;
    if (this.firstLive - this.oldest > HEALING_KEPT) this.oldest++;
  }

  /** Takes a speck off the map, once a record stands for it. */
  remove(speck: number): void {
    this.floats[this.at(speck) + RADIUS] = 0;
  }

  id(speck: number): number {
    return this.idOffset + speck;
  }
  /** 0 if no such speck is kept. */
  withId(id: number): number {
    const speck = id - this.idOffset;
    return speck >= this.oldest && speck < this.end && this.radiusFt(speck) > 0 ? speck : 0;
  }
  x(speck: number): number {
    return this.words[this.at(speck) + X];
  }
  y(speck: number): number {
    return this.words[this.at(speck) + Y];
  }
  radiusFt(speck: number): number {
    return this.floats[this.at(speck) + RADIUS];
  }
  largestFt(speck: number): number {
    return this.floats[this.at(speck) + LARGEST];
  }
  day(speck: number): number {
    return this.words[this.at(speck) + DAY];
  }
  wizardId(speck: number): number {
    return this.words[this.at(speck) + WIZARD];
  }
  soil(speck: number): number {
    return (this.words[this.at(speck) + DETAILS] >> 12) / SOIL_STEPS;
  }
  casts(speck: number): number {
    return (this.words[this.at(speck) + DETAILS] >> 4) & 0xff;
  }
  fertility(speck: number): number {
    return this.words[this.at(speck) + DETAILS] & 7;
  }

  /** A quick look about a point: false only if no live speck reaches within `widestFt` of it. */
  mayBeNear(x: number, y: number): boolean {
    const { words, firstLive } = this;
    const reach = 2 * this.widestFt + 2;
    for (let row = (y - reach) >> CELL_BITS; row <= (y + reach) >> CELL_BITS; row++) {
      for (let column = (x - reach) >> CELL_BITS; column <= (x + reach) >> CELL_BITS; column++) {
        for (let speck = this.buckets[this.bucket(column, row)]; speck >= firstLive; ) {
          const at = this.at(speck);
          if (Math.abs(words[at + X] - x) <= reach && Math.abs(words[at + Y] - y) <= reach) return true;
          speck = words[at + NEXT];
        }
      }
    }
    return false;
  }

  /** Fills `found`, oldest first, with the live specks that reach between two radii of a point. Returns how many. */
  findInRing(x: number, y: number, innerFt: number, outerFt: number): number {
    const { found, words, firstLive } = this;
    if (found.length > 0) found.length = 0;
    const reach = outerFt + this.widestFt;
    const left = Math.floor((x - reach) / CELL_FT);
    const right = Math.floor((x + reach) / CELL_FT);
    const top = Math.floor((y - reach) / CELL_FT);
    const bottom = Math.floor((y + reach) / CELL_FT);
    // The buckets wrap around, so a search as wide as they are would meet some twice.
    if (Math.max(right - left, bottom - top) >= 1 << this.sideBits) {
      for (let speck = firstLive; speck < this.end; speck++) this.keepIfInRing(speck, x, y, innerFt, outerFt);
      return found.length;
    }

    const hollowFt = innerFt - WIDEST_SPECK_FT - CELL_FT;
    for (let row = top; row <= bottom; row++) {
      const dy = (row + 0.5) * CELL_FT - y;
      const hollowHalfFt = hollowFt > Math.abs(dy) ? Math.sqrt(hollowFt * hollowFt - dy * dy) : 0;
      for (let column = left; column <= right; column++) {
        if (hollowHalfFt > 0 && Math.abs((column + 0.5) * CELL_FT - x) < hollowHalfFt) {
          column = Math.max(column, Math.floor((x + hollowHalfFt) / CELL_FT) - 1);
          continue;
        }
        let speck = this.buckets[this.bucket(column, row)];
        for (; speck >= firstLive; speck = words[this.at(speck) + NEXT])
          this.keepIfInRing(speck, x, y, innerFt, outerFt);
      }
    }
    if (found.length > 1) found.sort((a, b) => a - b);
    return found.length;
  }

  prefetch(x: number, y: number): void {
    this.prefetched[0] = this.buckets[this.bucket(x >> CELL_BITS, y >> CELL_BITS)];
  }

  private keepIfInRing(speck: number, x: number, y: number, innerFt: number, outerFt: number): void {
    const at = this.at(speck);
    const dx = this.words[at + X] - x;
    const dy = this.words[at + Y] - y;
    const radiusFt = this.floats[at + RADIUS];
    const squared = dx * dx + dy * dy;
    if (squared > (outerFt + radiusFt) * (outerFt + radiusFt) || radiusFt === 0) return;
    if (Math.sqrt(squared) + radiusFt > innerFt) this.found.push(speck);
  }

  private at(speck: number): number {
    return (speck & this.mask) * WIDTH;
  }

  private bucket(column: number, row: number): number {
    const side = (1 << this.sideBits) - 1;
    return ((row & side) << this.sideBits) | (column & side);
  }

  private link(speck: number): void {
    const radiusFt = this.radiusFt(speck);
    if (radiusFt === 0) return;
    if (radiusFt > this.widestFt) this.widestFt = Math.ceil(radiusFt);
    const bucket = this.bucket(this.x(speck) >> CELL_BITS, this.y(speck) >> CELL_BITS);
    this.words[this.at(speck) + NEXT] = this.buckets[bucket];
    this.buckets[bucket] = speck;
  }

  private load({ specks, firstSpeckId, healingSpecks }: SpeckState): void {
    const count = specks.length / NEXT;
    const capacity = capacityFor(count + 1, 1024);
    this.mask = capacity - 1;
    this.words = new Int32Array(capacity * WIDTH);
    this.floats = new Float32Array(this.words.buffer);
    for (this.sideBits = 8; 1 << (2 * this.sideBits) < 2 * capacity; ) this.sideBits++;
    this.buckets = new Int32Array(1 << (2 * this.sideBits));
    this.idOffset = firstSpeckId - 1;
    this.oldest = 1;
    this.firstLive = 1 + healingSpecks;
    this.end = 1 + count;
    unpackColumns(specks, NEXT, this.words, (row) => this.at(1 + row));
    for (let speck = this.firstLive; speck < this.end; speck++) this.link(speck);
  }
}
