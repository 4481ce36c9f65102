import type { Figures } from './view.ts';

/** The figures of the JSON output under the column names that every CSV uses. */
export function flatFigures({ land, scars, casts, wizards }: Figures): Record<string, number> {
  return {
    plantLife: land.plantLife,
    soil: land.soil,
    areaSqFt: land.areaSqFt,
    defiledSqFt: land.defiledSqFt,
    ashSqFt: land.ashSqFt,
    scars: scars.count,
    largestRadiusFt: scars.largestRadiusFt,
    defilingCasts: casts.defiling,
    preservingCasts: casts.preserving,
    preserver: wizards.preserver,
    tainted: wizards.tainted,
    defiler: wizards.defiler,
  };
}
