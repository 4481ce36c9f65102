import type { Grid } from '../../hex/grid.ts';
import type { Scar } from '../../world/state.ts';

const MOST_NOTABLE = 3000;
const MOST_SLIGHT = 500;

/** Whether a scar's record is kept for its own sake, not only as one of the newest. */
export const isNotable = (grid: Grid, radiusFt: number, byHand: boolean): boolean =>
  byHand || 2 * radiusFt > grid.hexFt / 10;

/** Past this many records, it is time to thin them. */
export const MOST_PAST_SCARS: number = 1.25 * (MOST_NOTABLE + MOST_SLIGHT);

/** Keeps memory flat: of notable scars the healed and then the oldest go, those made by hand last; of slight ones, the oldest. */
export function thinPastScars(past: readonly Scar[], grid: Grid, isHealed: (scar: Scar) => boolean): Scar[] {
  const notable = past.filter((scar) => isNotable(grid, scar.radiusFt, scar.byHand));
  const slight = past.filter((scar) => !isNotable(grid, scar.radiusFt, scar.byHand));
  const worth = (scar: Scar): number => Number(!isHealed(scar)) * 2 + Number(scar.byHand);
  const kept = new Set([
    ...notable.sort((a, b) => worth(a) - worth(b)).slice(-MOST_NOTABLE),
    ...slight.slice(-MOST_SLIGHT),
  ]);
  return past.filter((scar) => kept.has(scar));
}
