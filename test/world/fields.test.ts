import { expect, test } from 'vitest';
import {
  choice,
  distance,
  each,
  flag,
  group,
  items,
  list,
  named,
  number,
  orNone,
  share,
  span,
  text,
  whole,
} from '../../src/world/fields.ts';

const about = { help: 'Help.' };
const FIELDS = {
  count: whole(1, [0, 10], about),
  chance: share('5%', about),
  reach: orNone('never', distance('10mi', [1, 105_600], about)),
  level: span([5, 9], [1, 30], about),
  yards: list([1, 2, 3], [0, 30], about),
  onScar: choice('step-off', ['step-off', 'feed'], about),
  immortal: flag(false, about),
  seed: text('1', about),
  years: each({ lush: 8, barren: 40 }, about, (years, same) => number(years, [1, 100], same)),
};
const GROUP = group(FIELDS, about);

test('an empty object is read as every default, in the units of the engine', () => {
  expect(GROUP.read({}, '')).toEqual({
    count: 1,
    chance: 0.05,
    reach: 52_800,
    level: [5, 9],
    yards: [1, 2, 3],
    onScar: 'step-off',
    immortal: false,
    seed: '1',
    years: { lush: 8, barren: 40 },
  });
});

test.each([
  ['count', '10', 10],
  ['chance', '100%', 1],
  ['reach', 'Never', null],
  ['reach', null, null],
  ['level', 7, [7, 7]],
  ['level', '5-9', [5, 9]],
  ['level', '5 – 9', [5, 9]],
  ['level', '5 to 9', [5, 9]],
  ['level', '[5, 9]', [5, 9]],
  ['yards', '4, 5, 6', [4, 5, 6]],
  ['yards', '4;5;6.5', [4, 5, 6.5]],
  ['yards', '4; 5; 6,5', [4, 5, 6.5]],
  ['onScar', 'Step Off', 'step-off'],
  ['immortal', 'YES', true],
  ['immortal', 0, false],
  ['seed', 1, '1'],
  ['years', { Barren: 60 }, { lush: 8, barren: 60 }],
])('%s written %j is read as %j', (key, written, value) => {
  expect(GROUP.read({ [key]: written }, '')[key]).toEqual(value);
});

test.each([
  [{ count: 11 }, 'here.count: 11 is out of range; it runs from 0 to 10.'],
  [{ count: null }, 'here.count: null is not a number.'],
  [{ chance: 5 }, 'here.chance: 5 is out of range; it runs from 0 to 1 (or write a percentage, as in "5%").'],
  [{ reach: '21mi' }, 'here.reach: "21mi" is out of range; it runs from 1 ft to 20 mi.'],
  [{ level: [9, 5] }, 'here.level: [9,5] should be one number, or a least and a most such as [5, 9].'],
  [{ level: [] }, 'here.level: [] should be one number, or a least and a most such as [5, 9].'],
  [{ yards: [1, 2] }, 'here.yards: [1,2] should be a list of 3 numbers.'],
  [{ onScar: 'fed' }, 'here.onScar: "fed" is not known. Did you mean "feed"?'],
  [{ immortal: 'maybe' }, 'here.immortal: "maybe" should be true or false.'],
  [{ seed: {} }, 'here.seed: {} should be text.'],
  [{ years: { lush: 0 } }, 'here.years.lush: 0 is out of range; it runs from 1 to 100.'],
  [{ years: 5 }, 'here.years: 5 should be an object, with keys such as "lush".'],
  [{ levle: 5 }, 'here.levle: unknown key. Did you mean "level"?'],
  [{ constructor: 5 }, 'here.constructor: unknown key.'],
  [{ count: 1, COUNT: 2 }, 'here.count: given twice.'],
])('%j is refused by its path and cause', (written, message) => {
  expect(() => GROUP.read(written, 'here')).toThrow(message);
});

test('a field with no default must be given', () => {
  expect(() => group({ name: text(undefined, about) }, about).read({}, 'places.0')).toThrow('places.0.name: missing.');
});

test('a fault in a member of a list or of named things says which member', () => {
  expect(() => items(GROUP, about).read([{}, { count: -1 }], 'eras')).toThrow(/^eras\.1\.count: /);
  expect(() => named(GROUP, about).read({ lairs: { count: -1 } }, 'wizards')).toThrow(/^wizards\.lairs\.count: /);
  expect(() => items(GROUP, about).read({}, 'eras')).toThrow('eras: {} should be a list.');
  expect(() => named(GROUP, about).read([], 'wizards')).toThrow('wizards: [] should be an object.');
});
