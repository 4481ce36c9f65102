import { DAYS_PER_YEAR } from '../../world/calendar.ts';
import { formatCount } from '../../world/limits.ts';

export interface Tick {
  day: number;
  label: string;
}

/** At most `most` round marks after day 0 and up to `lastDay`: years, or days where the span is short. */
export function ticksTo(lastDay: number, most: number): Tick[] {
  const [unit, unitDays] = lastDay > 3 * DAYS_PER_YEAR ? ['year', DAYS_PER_YEAR] : ['day', 1];
  const least = Math.max(1, lastDay / unitDays / most);
  const power = 10 ** Math.floor(Math.log10(least));
  const gap = power * ([1, 2, 5].find((lead) => lead * power >= least) ?? 10);
  return Array.from({ length: Math.floor(lastDay / unitDays / gap) }, (_, index) => {
    const count = (index + 1) * gap;
    return { day: count * unitDays, label: index === 0 ? `${unit} ${formatCount(count)}` : formatCount(count) };
  });
}
