import { expect, test } from 'vitest';
import {
  configureFrom,
  differencesBetween,
  withDifferences,
  withGroupRenamed,
  withoutGroup,
} from '../../../src/app/forms/differences.ts';
import { withValue, withValues } from '../../../src/world/scenario-paths.ts';
import { BARE, SCRUB_TRIAL } from '../../world/scrub-trial.ts';

test('each changed value is a difference, and a new or removed group is one', () => {
  const changed = withValues(withValue(SCRUB_TRIAL, 'wizards.roamers', undefined), {
    'settings.recoveryYears.lush': 4,
    'wizards.lairs.level': [1, 2],
    'wizards.kings': {},
  });
  const differences = differencesBetween(SCRUB_TRIAL, changed);
  expect(differences).toEqual([
    { keys: ['wizards', 'lairs', 'level'], value: [1, 2] },
    { keys: ['wizards', 'roamers'], value: undefined },
    { keys: ['wizards', 'kings'], value: {} },
    { keys: ['settings', 'recoveryYears', 'lush'], value: 4 },
  ]);
  expect(withDifferences(SCRUB_TRIAL, differences)).toEqual(changed);
});

test('a value typed and then reset leaves no difference', () => {
  const reset = withValue(withValue(BARE, 'settings.ashDays', 3), 'settings.ashDays', undefined);
  expect(differencesBetween(BARE, reset)).toEqual([]);
});

const versions = [
  { day: 0, scenario: BARE },
  { day: 0, scenario: { ...BARE, name: 'Named' } },
  { day: 100, scenario: { ...BARE, name: 'Named', settings: { deadDays: 10 }, wizards: { kings: {} } } },
];
const changes = [
  { keys: ['settings', 'ashDays'], value: 3 },
  { keys: ['wizards', 'kings', 'count'], value: 7 },
];
const early = { ...BARE, name: 'Named', settings: { ashDays: 3 } };
const late = { ...BARE, name: 'Named', settings: { deadDays: 10, ashDays: 3 }, wizards: { kings: { count: 7 } } };
const configure = (day, scenario) => ({ day, command: { type: 'configure', scenario } });

test.each([
  [0, [configure(0, early), configure(100, late)]],
  [50, [configure(50, early), configure(100, late)]],
  [100, [configure(100, late)]],
  [200, [configure(200, late)]],
])('a change from day %i is carried through later changes, and brings none of them forward', (day, commands) => {
  expect(configureFrom(day, changes, versions)).toEqual(commands);
});

test('a change that an earlier scenario cannot take is refused with its day', () => {
  const eras = [{ keys: ['eras'], value: [{ set: { 'wizards.kings.count': 1 } }] }];
  expect(() => configureFrom(0, eras, versions)).toThrow(
    'the scenario as it stood on day 0: eras.0.set: wizards.kings',
  );
});

test("an era's changes follow a group that is renamed, and go with one that is removed", () => {
  const renamed = withGroupRenamed(SCRUB_TRIAL, 'lairs', 'kings');
  expect([Object.keys(renamed.wizards), renamed.eras[0].set]).toEqual([
    ['kings', 'roamers'],
    { 'wizards.kings.count': 5 },
  ]);
  expect(withoutGroup(SCRUB_TRIAL, 'lairs').eras[0].set).toEqual({});
  expect(withoutGroup(SCRUB_TRIAL, 'roamers').eras).toEqual(SCRUB_TRIAL.eras);
});
