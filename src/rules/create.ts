import { createD20 } from './d20/d20.ts';
import type { RuleSetFactory } from './rule-set.ts';
import { createSaga } from './saga/saga.ts';

const FACTORIES = { d20: createD20, saga: createSaga };

export const createRuleSet: RuleSetFactory = (id, settings) => FACTORIES[id](settings);
