import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hexCount, makeGrid, NO_HEX } from '../../src/hex/grid.ts';
import { hexOfLabel, labelOf } from '../../src/hex/labels.ts';

const small = makeGrid({ columns: 20, rows: 15, hexFt: 10 });
const large = makeGrid({ columns: 128, rows: 96, hexFt: 10 });

test('labels run column then row from 0101', () => {
  expect([0, 1, 20, 299].map((hex) => labelOf(small, hex))).toEqual(['0101', '0201', '0102', '2015']);
});

test('a map over 99 hexes wide uses three digits for both', () => {
  expect(labelOf(large, 11 * 128 + 9)).toBe('010012');
});

test('a crop keeps its own numbers', () => {
  const crop = makeGrid({ columns: 4, rows: 4, hexFt: 10, firstColumn: 31, firstRow: 7, labelDigits: 3 });
  expect(labelOf(crop, 5)).toBe('032008');
  expect(hexOfLabel(crop, '032008')).toBe(5);
  expect(hexOfLabel(crop, '001001')).toBe(NO_HEX);
});

test.each(['010012', '10012', ' 010012 ', "'010012", '#010012', 'Hex 010012', '10.12', '10, 12', '10 12', '10-12'])(
  '"%s" names column 10, row 12',
  (typed) => expect(hexOfLabel(large, typed)).toBe(1417),
);

test('four digits on a six-digit map are read as lost zeros first, then as two and two', () => {
  expect(labelOf(large, hexOfLabel(large, '1012'))).toBe('001012');
  expect(labelOf(large, hexOfLabel(large, '0512'))).toBe('005012');
});

test.each(['', 'Tyr', '0000', '2116', '2101', '01011', '1e3', '-1-1', '1.2.3'])('"%s" names no hex', (typed) =>
  expect(hexOfLabel(small, typed)).toBe(NO_HEX),
);

test('every label reads back as its own hex, on maps numbered from zero or below too', () => {
  const first = fc.integer({ min: -120, max: 120 });
  fc.assert(
    fc.property(first, first, (firstColumn, firstRow) => {
      const grid = makeGrid({ columns: 9, rows: 8, hexFt: 10, firstColumn, firstRow });
      const hexes = Array.from({ length: hexCount(grid) }, (_, hex) => hex);
      expect(hexes.map((hex) => hexOfLabel(grid, labelOf(grid, hex)))).toEqual(hexes);
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('scrambled text names a hex on the map or none', () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...'0011259-., #x') }), (typed) => {
      const hex = hexOfLabel(small, typed);
      return Number.isInteger(hex) && hex >= NO_HEX && hex < 300;
    }),
    { seed: 1, numRuns: 2000 },
  );
});
