import { expect, test } from 'vitest';
import { fieldAt, withValue, withValues, writtenAt } from '../../src/world/scenario-paths.ts';
import { BARE, SCRUB_TRIAL } from './scrub-trial.ts';

test('a path leads to its declaration and to what the file says there', () => {
  expect(fieldAt(SCRUB_TRIAL, 'settings.growthPerCast')).toMatchObject({ kind: 'distance', default: '5ft' });
  expect(writtenAt(SCRUB_TRIAL, 'wizards.lairs.count')).toBe(40);
  expect(writtenAt(SCRUB_TRIAL, 'eras.0.set.wizards.lairs.count')).toBe(5);
  expect(writtenAt(SCRUB_TRIAL, 'settings.recoveryYears.lush')).toBeUndefined();
});

test('a change makes a copy and leaves the first file alone', () => {
  const changed = withValue(SCRUB_TRIAL, 'wizards.lairs.count', 5);
  expect([changed.wizards.lairs.count, changed.wizards.roamers.count, SCRUB_TRIAL.wizards.lairs.count]).toEqual([
    5, 460, 40,
  ]);
});

test.each([
  ['wizards.lairs.count', '5', 5],
  ['wizards.lairs.level', '[3, 4]', [3, 4]],
  ['wizards.lairs.immortal', 'true', true],
  ['Settings.growth_per_cast', '3ft', '3ft'],
  ['seed', '007', '007'],
  ['places.0.hex', '1012', '1012'],
  ['eras.0.name', 'true', 'true'],
  ['eras.0.set.wizards.lairs.count', '8', 8],
  ['wizards.kings', '{"Count": 7}', { count: 7 }],
])('%s typed as %s is written %j', (path, typed, written) => {
  expect(writtenAt(withValue(SCRUB_TRIAL, path, typed), path)).toEqual(written);
});

test('parts that the file leaves out are made on the way', () => {
  expect(withValues(BARE, { 'settings.recoveryYears.lush': 4, 'eras.0': { year: 3 } })).toEqual({
    ...BARE,
    settings: { recoveryYears: { lush: 4 } },
    eras: [{ year: 3 }],
  });
});

test('no value puts a setting back to its default, and removes a group or an era', () => {
  expect(withValue(SCRUB_TRIAL, 'settings.growthPerCast', undefined).settings).toEqual({});
  expect(Object.keys(withValue(SCRUB_TRIAL, 'wizards.lairs', undefined).wizards)).toEqual(['roamers']);
  expect(withValue(SCRUB_TRIAL, 'eras.0', undefined).eras).toEqual([]);
});

test.each([
  ['settings.growthPerCats', '3ft', 'settings.growthPerCats: unknown key. Did you mean "growthPerCast"?'],
  ['wizards.liars.count', 1, 'wizards.liars: wizards has no "liars". Did you mean "lairs"?'],
  ['wizards.lairs.count.most', 1, 'wizards.lairs.count.most: wizards.lairs.count is a single value'],
  ['wizards.lairs.count', 'many', 'wizards.lairs.count: "many" is not a number.'],
  ['eras.5', {}, 'eras.5: eras has no "5".'],
  ['wizards.__proto__.count', 1, 'wizards has no "__proto__".'],
])('%s set to %j is refused by its place and cause', (path, value, message) => {
  expect(() => withValue(SCRUB_TRIAL, path, value)).toThrow(message);
});
