import { expect, it } from 'vitest';
import { SHIPPED_SCENARIOS } from '../../src/history/shipped.ts';
import { readScenario, scenarioOnDay } from '../../src/world/scenario-reading.ts';
import { withShareOfWizards } from '../../src/world/wizard-counts.ts';

it('thins the wizards of every era, and empties no group', () => {
  const thinned = withShareOfWizards(SHIPPED_SCENARIOS['green-age'], 0.1);
  const countsIn = (year) =>
    Object.values(readScenario(scenarioOnDay(thinned, 375 * year)).wizards).map(({ count }) => count);
  expect(countsIn(0)).toEqual([0, 1, 1, 2]);
  expect(countsIn(1100)).toEqual([1, 2, 6, 1]);
});
