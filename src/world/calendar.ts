export const DAYS_PER_YEAR = 375;
const YEARS_PER_AGE = 77;
const DAYS_PER_MONTH = 30;
/** Four months, then five festival days. */
const DAYS_PER_SEASON = 125;
/** Day 0 opens year 26 of the 190th King's Age, where campaigns usually begin. */
const YEARS_BEFORE_DAY_ZERO = 189 * YEARS_PER_AGE + 25;

const YEAR_OWNERS = [
  'Ral',
  'Friend',
  'Desert',
  'Priest',
  'Wind',
  'Dragon',
  'Mountain',
  'King',
  'Silt',
  'Enemy',
  'Guthay',
];
const YEAR_MOODS = ['Fury', 'Contemplation', 'Vengeance', 'Slumber', 'Defiance', 'Reverence', 'Agitation'];

export interface AthasianDate {
  age: number;
  /** 1 to 77. */
  year: number;
  yearName: string;
  /** 1 to 12; a festival follows this month. */
  month: number;
  festival: boolean;
  /** Of the month or the festival, from 1. */
  day: number;
}

export const yearName = (year: number): string => `${YEAR_OWNERS[(year - 1) % 11]}'s ${YEAR_MOODS[(year - 1) % 7]}`;

export function dateOf(worldDay: number): AthasianDate {
  const elapsedYears = Math.floor(worldDay / DAYS_PER_YEAR);
  const dayOfYear = worldDay - elapsedYears * DAYS_PER_YEAR;
  const years = YEARS_BEFORE_DAY_ZERO + elapsedYears;
  const age = Math.floor(years / YEARS_PER_AGE);
  const year = years - age * YEARS_PER_AGE + 1;
  const dayOfSeason = dayOfYear % DAYS_PER_SEASON;
  const monthOfSeason = Math.floor(dayOfSeason / DAYS_PER_MONTH);
  return {
    age: age + 1,
    year,
    yearName: yearName(year),
    month: 4 * Math.floor(dayOfYear / DAYS_PER_SEASON) + Math.min(monthOfSeason + 1, 4),
    festival: monthOfSeason === 4,
    day: (dayOfSeason % DAYS_PER_MONTH) + 1,
  };
}

export function ordinal(count: number): string {
  const teen = Math.floor(count / 10) % 10 === 1;
  return `${count}${(teen ? undefined : ['th', 'st', 'nd', 'rd'][count % 10]) ?? 'th'}`;
}

/** "Year of Priest's Defiance, 190th King's Age" */
export function formatYear(worldDay: number): string {
  const date = dateOf(worldDay);
  return `Year of ${date.yearName}, ${ordinal(date.age)} King's Age`;
}

/** "Day 3 of the 2nd month" or "Day 3 of the 1st festival" */
export function formatDayOfYear(worldDay: number): string {
  const { day, month, festival } = dateOf(worldDay);
  return `Day ${day} of the ${festival ? `${ordinal(month / 4)} festival` : `${ordinal(month)} month`}`;
}

export const formatDate = (worldDay: number): string => `${formatDayOfYear(worldDay)}, ${formatYear(worldDay)}`;

/** "12 days" or "3 years, 1 day" */
export function formatSpan(days: number): string {
  const count = (amount: number, unit: string): string =>
    `${amount.toLocaleString('en-US')} ${unit}${amount === 1 ? '' : 's'}`;
  const years = Math.floor(days / DAYS_PER_YEAR);
  const rest = days - years * DAYS_PER_YEAR;
  if (years === 0) return count(rest, 'day');
  return rest === 0 ? count(years, 'year') : `${count(years, 'year')}, ${count(rest, 'day')}`;
}
