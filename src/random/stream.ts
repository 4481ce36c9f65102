import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { hashText } from './hash.ts';

export type StreamState = readonly number[];

/** A seeded stream of random numbers whose state can be saved. */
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

  /** In [0, 1). */
  float(): number {
    return (this.generator.next() >>> 0) / 0x1_0000_0000;
  }

  /** A whole number from 0 to `count - 1`. */
  below(count: number): number {
    return (this.float() * count) | 0;
  }

  /** A whole number from `least` to `most`, both included. */
  between(least: number, most: number): number {
    return least + this.below(most - least + 1);
  }

  chance(share: number): boolean {
    return this.float() < share;
  }

  pick<T>(items: ArrayLike<T>): T {
    return items[this.below(items.length)];
  }
}
