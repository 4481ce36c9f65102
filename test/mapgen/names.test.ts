import { expect, it } from 'vitest';
import { Namer } from '../../src/mapgen/names.ts';
import { Random } from '../../src/random/stream.ts';

it('invents thousands of words with no repeat and none from the published setting', () => {
  const namer = new Namer(Random.seeded('1', 'names'));
  const words = Array.from({ length: 8000 }, () => namer.titled('#'));
  expect(new Set(words).size).toBe(8000);
  expect(words.filter((word) => !/^[A-Z][a-z]{3,11}$/.test(word))).toEqual([]);
  const published = 'Tyr Urik Raam Draj Gulg Nibenay Balic Altaruk Kled Kalak Kurn Ledopolus Waverly Bodach Yaramuke';
  expect(published.split(' ').filter((name) => words.includes(name))).toEqual([]);
});
