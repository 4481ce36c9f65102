import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../src/world/input-error.ts';
import {
  formatArea,
  formatDistance,
  formatShare,
  readDistanceFt,
  readNumber,
  readShare,
  readWholeNumber,
} from '../../src/world/quantities.ts';

test.each([
  ['1200', 1200],
  [' 1 200 ', 1200],
  ['1\u202f200,5', 1200.5],
  ["1'200", 1200],
  ['1,200.5', 1200.5],
  ['1.200,5', 1200.5],
  ['1,200,000', 1_200_000],
  ['1.200.000', 1_200_000],
  ['0,5', 0.5],
  ['0,125', 0.125],
  ['.5', 0.5],
  ['+7', 7],
  ['−7', -7],
  ['-0', 0],
  ['1e3', 1000],
  ['1,5E+03', 1500],
])('"%s" is the number %d', (typed, number) => expect(readNumber(typed)).toBe(number));

test.each(['', 'ten', '0x10', 'Infinity', '1e999', '1,2,3', '1 2', Number.NaN, null, true, [1]])(
  '%j is not a number',
  (typed) => expect(() => readNumber(typed)).toThrow(/is not a number\.$/),
);

test('"1,200" is refused with both readings, unless only a whole number will do', () => {
  expect(() => readNumber('1,200')).toThrow('"1,200" could mean 1200 or 1.200; write one of those.');
  expect(readWholeNumber('1,200')).toBe(1200);
});

test('"2.000" as a whole number is refused, since it may be two or two thousand', () => {
  expect(() => readWholeNumber('2.000')).toThrow('"2.000" could mean 2000 or 2; write one of those.');
  expect([readWholeNumber('1.200'), readWholeNumber('2.0'), readNumber('1.200')]).toEqual([1200, 2, 1.2]);
});

test('a fraction is not a whole number', () => {
  expect(() => readWholeNumber('2.5')).toThrow('"2.5" is not a whole number.');
});

test('a share is a fraction or a percentage', () => {
  expect([0.05, '0.05', '5%', ' 5 % ', '0,5%'].map(readShare)).toEqual([0.05, 0.05, 0.05, 0.05, 0.005]);
});

test.each([
  ['5ft', 5],
  ["5'", 5],
  ['5 FT.', 5],
  ['4 yards', 12],
  ['3mi', 15_840],
  ['1,5 miles', 7920],
  ['1 000 feet', 1000],
  ['3.048m', 10],
  ['0.3048 km', 1000],
  [0, 0],
  ['0', 0],
])('"%s" is %d ft', (typed, feet) => expect(readDistanceFt(typed)).toBeCloseTo(feet, 9));

test('a distance without a known unit is refused with an example', () => {
  expect(() => readDistanceFt(3)).toThrow('3 needs a unit (ft, yd, mi, m or km), as in "3ft".');
  expect(() => readDistanceFt('2 leagues')).toThrow('"2 leagues" needs a unit (ft, yd, mi, m or km), as in "2ft".');
});

test('a comma parts the thousands of feet, but could be a decimal point in miles', () => {
  expect(readDistanceFt('1,200 ft')).toBe(1200);
  expect(() => readDistanceFt('1,200 mi')).toThrow('"1,200" could mean 1200 or 1.200; write one of those.');
});

test('a distance too great for a number is refused', () => {
  expect(() => readDistanceFt('1e308mi')).toThrow('"1e308mi" is too far.');
});

test('amounts are shown to about three digits, in the unit that suits them', () => {
  expect([17, 51.25, 2639, 2640, 52_800].map(formatDistance)).toEqual([
    '17 ft',
    '51.3 ft',
    '2,639 ft',
    '0.5 mi',
    '10 mi',
  ]);
  expect([452.39, 55_756_800].map(formatArea)).toEqual(['452 sq ft', '2 sq mi']);
  expect([1, 0.4567, 0.000_000_12].map(formatShare)).toEqual(['100%', '45.7%', '0.000012%']);
});

test.each([readNumber, readWholeNumber, readShare, readDistanceFt])(
  'scrambled text gives a finite number or a message (reader %#)',
  (read) => {
    const piece = fc.constantFrom(..."0019.,-+e% _'", '000', '308', 'ft', 'mi', 'km');
    fc.assert(
      fc.property(fc.string({ unit: piece }), (typed) => {
        try {
          return Number.isFinite(read(typed));
        } catch (error) {
          return error instanceof InputError;
        }
      }),
      { seed: 1, numRuns: 2000 },
    );
  },
);
