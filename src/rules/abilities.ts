import type { Fields } from '../world/fields.ts';
import { D20_ABILITIES } from '../world/settings/d20.ts';
import { SAGA_ABILITIES } from '../world/settings/saga.ts';
import type { RuleSetId } from '../world/wizard.ts';

/** The keys of a wizard group that a GM copies from a character sheet. */
export const ABILITIES: Record<RuleSetId, Fields> = { d20: D20_ABILITIES, saga: SAGA_ABILITIES };
