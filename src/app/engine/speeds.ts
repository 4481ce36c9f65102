import { DAYS_PER_YEAR } from '../../world/calendar.ts';

/** Values are days a second. */
export const SPEEDS = [
  { value: 1, label: '1 day/s' },
  { value: 5, label: '5 days/s' },
  { value: 30, label: '1 month/s' },
  { value: 125, label: '1 season/s' },
  { value: DAYS_PER_YEAR, label: '1 year/s' },
  { value: 10 * DAYS_PER_YEAR, label: '10 years/s' },
  { value: Infinity, label: 'Flat out' },
] as const;

const SITTING_SECONDS = 130;

/** The speed that plays a scenario through in about two minutes. */
export function speedFor(endDay: number): number {
  const misfit = (speed: number): number => Math.abs(Math.log((speed * SITTING_SECONDS) / Math.max(1, endDay)));
  return SPEEDS.map(({ value }) => value).reduce((best, speed) => (misfit(speed) < misfit(best) ? speed : best));
}
