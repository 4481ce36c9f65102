import type { Random } from '../../random/stream.ts';
import { LIFELESS } from '../../world/terrain.ts';
import type { Ground, Need, Outcome } from '../rule-set.ts';
import { perform } from './casting.ts';
import { DEFILE, INFUSE, ITEM, PRESERVE, RELEASE, STORE, STORED } from './methods.ts';
import type { SagaCaster, SagaSheet } from './sheet.ts';
import type { SagaTables } from './tables.ts';

const NOTHING = -1;

/** What can be cast with no help from the land. */
function chooseReserve({ settings }: SagaTables, sheet: SagaSheet, cost: number, random: Random): number {
  if (sheet.stored >= cost) return STORED;
  return sheet.hasItems && random.chance(settings.itemRate) ? ITEM : NOTHING;
}

function chooseAsDefiler(tables: SagaTables, sheet: SagaSheet, cost: number, random: Random): number {
  if (sheet.stored === 0) return random.chance(tables.storeRate) ? STORE : DEFILE;
  if (sheet.stored >= cost) return random.chance(tables.settings.storedRate) ? STORED : DEFILE;
  return random.chance(tables.settings.releaseRate) ? RELEASE : DEFILE;
}

function chooseAsPreserver(tables: SagaTables, sheet: SagaSheet, ground: Ground, cost: number, random: Random): number {
  if (sheet.stored === 0) return random.chance(tables.preserverStoreRate) ? STORE : PRESERVE;
  if (sheet.stored >= cost && random.chance(tables.settings.storedRate)) return STORED;
  // Ground in its dead year would waste the gift.
  return !ground.onScar && random.chance(tables.settings.infuseRate) ? INFUSE : PRESERVE;
}

function chooseMethod(
  tables: SagaTables,
  { path, sheet }: SagaCaster,
  ground: Ground,
  need: Need,
  cost: number,
  random: Random,
): number {
  if (ground.fertility === LIFELESS) return chooseReserve(tables, sheet, cost, random);
  if (path === 'defiler') return chooseAsDefiler(tables, sheet, cost, random);
  if (need === 'routine') return chooseAsPreserver(tables, sheet, ground, cost, random);
  if (need === 'tempted') return DEFILE;
  const reserve = chooseReserve(tables, sheet, cost, random);
  return reserve === NOTHING ? PRESERVE : reserve;
}

export function act(
  tables: SagaTables,
  caster: SagaCaster,
  ground: Ground,
  need: Need,
  random: Random,
  outcome: Outcome,
): boolean {
  const { points } = caster.sheet;
  let cost = random.between(tables.leastCost, tables.mostCost);
  if (cost > points) {
    // In desperate need they cast whatever they still can.
    if (need === 'routine' || points === 0) return false;
    cost = points;
  }
  const method = chooseMethod(tables, caster, ground, need, cost, random);
  if (method === NOTHING) return false;
  perform(tables, caster, ground, method, cost, random, outcome, null);
  return true;
}
