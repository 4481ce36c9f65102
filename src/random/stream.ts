import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { hashText } from './hash.ts';

export type StreamState = readonly number[];

const RANGE = 0x1_0000_0000;

/** A seeded stream whose state can be saved. `below` and `chance` do not call `float`, whose result would be allocated. */
export class Random {
  private readonly generator: ReturnType<typeof xoroshiro128plusFromState>;

  constructor(state: StreamState) {
    this.generator = xoroshiro128plusFromState(state);
  }

  /** Streams of one seed are independent when their purposes differ. */
  static seeded(seed: string, purpose: string): Random {
    return new Random([0, 1, 2, 3].map((word) => hashText(`${purpose}\n${seed}`, word)));
  }

  state(): StreamState {
    return this.generator.getState();
  }

  /** 32 random bits, for a caller that can make several small choices from one draw. */
  bits(): number {
    return this.generator.next();
  }

  /** In [0, 1). */
  float(): number {
    return (this.generator.next() >>> 0) / RANGE;
  }

  /** A whole number from 0 to `count - 1`. */
  below(count: number): number {
    return (((this.generator.next() >>> 0) / RANGE) * count) | 0;
  }

  /** A whole number from `least` to `most`, both included. */
  between(least: number, most: number): number {
    return least + this.below(most - least + 1);
  }

  chance(share: number): boolean {
    return (this.generator.next() >>> 0) / RANGE < share;
  }

  pick<T>(items: ArrayLike<T>): T {
    return items[this.below(items.length)];
  }
}
