import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readSave, writeSave } from '../../src/formats/save.ts';
import { Timeline } from '../../src/history/timeline.ts';
import { flatFigures } from '../../src/world/figure-columns.ts';
import { scenario, uniform } from './worlds.ts';

function expectSound(timeline) {
  const { cover, soil, defiled, ash } = timeline.now.view().land;
  // The layers are 32-bit floats.
  const atMost = (a, b) => a <= b + 1e-6;
  const unsound = [...cover.keys()].filter(
    (hex) =>
      !(
        cover[hex] >= 0 &&
        ash[hex] >= 0 &&
        soil[hex] <= 1 &&
        atMost(cover[hex], soil[hex]) &&
        atMost(cover[hex], 1 - defiled[hex]) &&
        ash[hex] <= defiled[hex]
      ),
  );
  expect(unsound).toEqual([]);
  const figures = timeline.now.figures();
  expect(Object.values(flatFigures(figures)).filter((value) => !(value >= 0 && value < Infinity))).toEqual([]);
  expect(atMost(figures.land.plantLife, figures.land.soil)).toBe(true);
  expect(figures.land.defiledSqFt > 0).toBe(figures.scars.count > 0);
  return soil;
}

const EVERY_KIND = {
  lairs: { count: 2, habit: 'lair', leaveAt: '300ft' },
  roamers: { count: 3, habit: 'roamer' },
  feeders: { count: 1, habit: 'roamer', onScar: 'feed' },
  dwellers: { count: 2, habit: 'dweller' },
  preservers: {
    count: 2,
    path: 'preserver',
    habit: 'dweller',
    temptation: '30%',
    emergenciesPerYear: 10,
    remorsePerYear: 1,
  },
};

describe('the land', () => {
  it('keeps its invariants, and never regains soil, on any map under any rules', () => {
    const anyWorld = fc.record({
      seed: fc.nat(),
      rules: fc.constantFrom('d20', 'saga'),
      map: fc.record({
        recipe: fc.constantFrom('tablelands', 'green', 'oasis', 'uniform'),
        columns: fc.integer({ min: 1, max: 20 }),
        rows: fc.integer({ min: 1, max: 20 }),
        hex: fc.constantFrom('5ft', '40ft', '500ft', '3mi', '60mi'),
        orientation: fc.constantFrom('flat', 'pointy'),
        offset: fc.constantFrom('odd', 'even'),
      }),
      settings: fc.record({
        growthPerCast: fc.constantFrom('0ft', '5ft', '50ft'),
        deadDays: fc.constantFrom(10, 100, 375),
      }),
    });
    const holds = (parts) => {
      const eras = [
        { day: 300, set: Object.fromEntries(Object.keys(EVERY_KIND).map((name) => [`wizards.${name}.count`, 0])) },
      ];
      const timeline = Timeline.fromScenario(scenario({ ...parts, wizards: EVERY_KIND, eras }));
      let soilBefore = expectSound(timeline);
      for (const days of [1, 17, 120, 161, 90, 400]) {
        timeline.play(days);
        const soil = expectSound(timeline);
        expect(soil.filter((share, hex) => share > soilBefore[hex] + 0.02)).toHaveLength(0);
        soilBefore = soil;
      }
      expect(timeline.now.figures().land.defiledSqFt).toBe(0);
    };
    fc.assert(fc.property(anyWorld, holds), { seed: 2, numRuns: 40 });
  });

  it.each(['d20', 'saga'])('does not change at all without defiling, under %s', (rules) => {
    const wizards = Object.fromEntries(
      ['lair', 'roamer', 'dweller'].map((habit) => [habit, { count: 5, path: 'preserver', habit }]),
    );
    const timeline = Timeline.fromScenario(
      scenario({ rules, map: { columns: 30, rows: 20 }, wizards, settings: { temptation: 0 } }),
    );
    const before = timeline.now.view().land;
    timeline.play(375 * 8);
    expect(timeline.now.view().land).toEqual(before);
    expect(timeline.now.figures()).toMatchObject({
      land: { plantLife: 1, soil: 1, defiledSqFt: 0 },
      casts: { defiling: 0 },
    });
    expect(timeline.now.figures().casts.preserving).toBeGreaterThan(15 * 375 * 8);
  });
});

describe.each(['d20', 'saga'])('an odd world under %s', (rules) => {
  it.each([
    ['one hex', { columns: 1, rows: 1, hex: '5ft' }],
    ['one row', { columns: 50, rows: 1 }],
    ['all obsidian', { terrain: 'obsidian' }],
    ['all silt', { terrain: 'silt' }],
    ['smaller than a scar', { columns: 3, rows: 3, hex: '5ft', terrain: 'sandy-wastes' }],
  ])('that is %s plays, saves and opens', (_, map) => {
    const timeline = uniform(map, { rules, wizards: EVERY_KIND });
    timeline.play(800);
    expectSound(timeline);
    expect(timeline.now.wizards()).toHaveLength(10);
    expect(readSave(writeSave(timeline)).now.hash()).toBe(timeline.now.hash());
  });

  it('of obsidian is never scarred, and its plant life counts as whole', () => {
    const timeline = uniform({ terrain: 'obsidian' }, { rules, wizards: EVERY_KIND });
    timeline.play(400);
    expect(timeline.now.figures()).toMatchObject({ casts: { defiling: 0 }, land: { plantLife: 1, defiledSqFt: 0 } });
  });
});
