import { expect, test } from 'vitest';
import { hashText, hashToShare, scramble } from '../../src/random/hash.ts';

test('hashes keep their values in every release, or a seed would give another map', () => {
  expect([scramble(1), hashText('Athas'), hashToShare(1, 2)]).toEqual([-2032993677, -228714453, 0.9046817247290164]);
});

test('each bit put in moves about half of the 32 that come out', () => {
  const onesIn = (bits) => (bits >>> 0).toString(2).replaceAll('0', '').length;
  for (let bit = 0; bit < 32; bit++) {
    const moved = Array.from({ length: 500 }, (_, value) => onesIn(scramble(value) ^ scramble(value ^ (1 << bit))));
    expect(Math.round(moved.reduce((sum, count) => sum + count) / 500)).toBe(16);
  }
});

test('order, length and salt each change the hash of a text', () => {
  expect(new Set([hashText('ab'), hashText('ba'), hashText('ab\0'), hashText('ab', 1), hashText('')]).size).toBe(5);
});

test('shares of consecutive numbers fill each tenth from 0 to 1 evenly', () => {
  const tenths = Array(10).fill(0);
  for (let value = 0; value < 20_000; value++) tenths[Math.floor(hashToShare(7, value) * 10)]++;
  expect(tenths.map((count) => Math.round(count / 400))).toEqual(Array(10).fill(5));
});
