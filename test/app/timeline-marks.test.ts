import { expect, it } from 'vitest';
import { speedFor } from '../../src/app/engine/speeds.ts';
import { scaleFor } from '../../src/app/layers/scale.ts';
import { ticksTo } from '../../src/app/timeline/ticks.ts';

it('marks a long span in round years and a short one in days', () => {
  expect(ticksTo(15_000, 4).map(({ label }) => label)).toEqual(['year 10', '20', '30', '40']);
  expect(ticksTo(750_000, 4).map(({ day }) => day)).toEqual([187_500, 375_000, 562_500, 750_000]);
  expect(ticksTo(750, 4).map(({ label }) => label)).toEqual(['day 200', '400', '600']);
  expect(ticksTo(1, 8)).toEqual([{ day: 1, label: 'day 1' }]);
});

it('draws the longest round scale bar that fits', () => {
  expect(scaleFor(2640, 130)).toEqual({ amount: 50, unit: 'mi', widthPx: 100 });
  expect(scaleFor(2, 130)).toEqual({ amount: 200, unit: 'ft', widthPx: 100 });
  expect(scaleFor(0.025, 130)).toEqual({ amount: 2, unit: 'ft', widthPx: 80 });
});

it('starts each scenario at a speed that suits its length', () => {
  expect([0, 750, 15_000, 750_000, 37_500_000].map(speedFor)).toEqual([1, 5, 125, 3750, 3750]);
});
