import greenAge from '../../maps/green-age.json';
import oasis from '../../maps/oasis.json';
import tablelands from '../../maps/tablelands.json';
import verdantBelt from '../../maps/verdant-belt.json';
import type { ScenarioFile } from '../world/scenario.ts';

export type ShippedName = 'tablelands' | 'oasis' | 'green-age' | 'verdant-belt';

/** The scenarios of `maps/`, the default first. A test checks each of them. */
export const SHIPPED_SCENARIOS = {
  tablelands,
  oasis,
  'green-age': greenAge,
  'verdant-belt': verdantBelt,
} as unknown as Readonly<Record<ShippedName, ScenarioFile>>;
