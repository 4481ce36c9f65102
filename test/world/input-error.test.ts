import { expect, test } from 'vitest';
import { InputError, quote, suggest, within } from '../../src/world/input-error.ts';

const throwing = (error) => () => {
  throw error;
};

test('places are put before a message, outermost first', () => {
  expect(() => within('a.json', () => within('line 3', throwing(new InputError('no day.'))))).toThrow(
    new InputError('a.json: line 3: no day.'),
  );
});

test("a fault of our own is not passed off as the user's", () => {
  expect(() => within('a.json', throwing(new TypeError('ours')))).toThrow(new TypeError('ours'));
});

test('a long value is cut short in a message', () => {
  expect(quote('x'.repeat(1000))).toBe(`"${'x'.repeat(56)}…`);
  expect([quote(undefined), quote([1, 'a'])]).toEqual(['undefined', '[1,"a"]']);
});

test('a near miss gets one suggestion, and a wild one the whole list', () => {
  expect(suggest('Romer', ['lair', 'roamer'])).toBe('Did you mean "roamer"?');
  expect(suggest('beachcomber', ['lair', 'roamer'])).toBe('Did you mean "roamer"? The choices are lair, roamer.');
  expect(suggest('lair', [])).toBe('There are none.');
});
