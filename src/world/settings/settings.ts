import type { Fields, ValuesOf } from '../fields.ts';
import { D20_SETTINGS, D20_WIZARD_SETTINGS } from './d20.ts';
import { LAND_SETTINGS } from './land.ts';
import { SAGA_SETTINGS, SAGA_WIZARD_SETTINGS } from './saga.ts';
import { TRAVEL_SETTINGS } from './travel.ts';
import { WIZARD_SETTINGS } from './wizards.ts';

/** The settings that a wizard group may override. */
export const GROUP_SETTINGS = { ...WIZARD_SETTINGS, ...D20_WIZARD_SETTINGS, ...SAGA_WIZARD_SETTINGS };
export const SETTINGS = { ...LAND_SETTINGS, ...TRAVEL_SETTINGS, ...D20_SETTINGS, ...SAGA_SETTINGS, ...GROUP_SETTINGS };

/** Every setting as the engine uses it: distances in feet, shares from 0 to 1, `never` and its like as null. */
export type Settings = ValuesOf<typeof SETTINGS>;

export interface SettingSection {
  readonly title: string;
  readonly fields: Fields;
  /** The one rule set that reads these, if not all do. */
  readonly rules?: string;
  readonly perGroup: boolean;
}

/** How forms and the reference page arrange the settings. */
export const SETTING_SECTIONS: readonly SettingSection[] = [
  { title: 'Scars and land', fields: LAND_SETTINGS, perGroup: false },
  { title: 'Wizards', fields: WIZARD_SETTINGS, perGroup: true },
  { title: 'Travel', fields: TRAVEL_SETTINGS, perGroup: false },
  { title: 'd20 rules', fields: D20_SETTINGS, rules: 'd20', perGroup: false },
  { title: 'd20 wizards', fields: D20_WIZARD_SETTINGS, rules: 'd20', perGroup: true },
  { title: 'saga rules', fields: SAGA_SETTINGS, rules: 'saga', perGroup: false },
  { title: 'saga wizards', fields: SAGA_WIZARD_SETTINGS, rules: 'saga', perGroup: true },
];
