import { flatFigures } from '../world/figure-columns.ts';

/** The figures' names, in order, for the headers that are written before any run has ended. */
export const FIGURE_COLUMNS: readonly string[] = Object.keys(
  flatFigures({
    day: 0,
    casts: { defiling: 0, preserving: 0 },
    wizards: { preserver: 0, tainted: 0, defiler: 0 },
    land: { plantLife: 0, soil: 0, areaSqFt: 0, defiledSqFt: 0, ashSqFt: 0 },
    scars: { count: 0, largestRadiusFt: 0, widestRadiiFt: [] },
  }),
);
