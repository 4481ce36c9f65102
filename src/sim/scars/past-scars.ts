import type { Grid } from '../../hex/grid.ts';
import type { Scar } from '../../world/state.ts';

const MOST_NOTABLE = 3000;
const MOST_SLIGHT = 500;

/** The record of a scar wider than a tenth of a hex, or made by hand, is kept for its own sake. */
export const notableRadiusFt = (grid: Grid): number => grid.hexFt / 20;

/** Past this many records, it is time to thin them. */
export const MOST_PAST_SCARS: number = 1.25 * (MOST_NOTABLE + MOST_SLIGHT);

/** Keeps memory flat: of notable scars the healed and then the oldest go, those made by hand last; of slight ones, the oldest. */
export function thinPastScars(past: readonly Scar[], grid: Grid, isHealed: (scar: Scar) => boolean): Scar[] {
  const isNotable = (scar: Scar): boolean => scar.byHand || scar.radiusFt > notableRadiusFt(grid);
  const notable = past.filter(isNotable);
  const slight = past.filter((scar) => !isNotable(scar));
  const worth = (scar: Scar): number => Number(!isHealed(scar)) * 2 + Number(scar.byHand);
  const kept = new Set([
    ...notable.sort((a, b) => worth(a) - worth(b)).slice(-MOST_NOTABLE),
    ...slight.slice(-MOST_SLIGHT),
  ]);
  return past.filter((scar) => kept.has(scar));
}
