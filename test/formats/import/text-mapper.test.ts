import { describe, expect, it } from 'vitest';
import { placesOf, read, roadsOf, TEXT_MAPPER, terrainsOf } from './examples.ts';

describe('importing Text Mapper', () => {
  const { map, notUnderstood } = read('salt.txt', TEXT_MAPPER);

  it('lets an icon decide over a colour', () => {
    expect(terrainsOf(map)).toEqual({
      '0101': 'sandy-wastes',
      '0102': 'scrub-plains',
      '0201': 'mountains',
      '0202': 'forest',
      '0301': 'water',
      '0302': 'sandy-wastes',
    });
  });

  it('keeps places, labels and trails, and lists the rest', () => {
    expect(placesOf(map)).toEqual([
      '0102 | Kled | village',
      '0202 | Thorn & Briar | site',
      '0302 | Kesh | ruin | secret',
    ]);
    expect(map.labels).toMatchObject([{ text: 'The Old Reach', secret: true }]);
    expect(roadsOf(map)).toEqual(['0102-0202-0302 Salt Road']);
    expect(notUnderstood).toEqual([
      'Paths other than roads and trails were left out: "river" (line 9).',
      'Included files are never fetched: "https://example.invalid/symbols.txt".',
    ]);
  });

  it.each([
    ['0101 sand\n0202 sand', { firstColumn: 1, firstRow: 1, offset: 'odd' }],
    ['0000 sand\n0101 sand', { firstColumn: 0, firstRow: 0, offset: 'even' }],
    ['-03-02 sand\n0101 sand', { firstColumn: -3, firstRow: -2, columns: 5, rows: 4, offset: 'odd' }],
    ['98.07 sand\n102.08 sand', { firstColumn: 98, columns: 5, labelDigits: 3, offset: 'even' }],
  ])('keeps the numbers of %j, with odd-numbered columns raised', (text, grid) => {
    expect(read('a.txt', text).map.grid).toMatchObject(grid);
  });

  it('leaves holes, joins lines about one hex, and reads only the first level', () => {
    const result = read('a.txt', '0101 green\n0101 mountain\n0103 sand\n010201 water');
    expect(terrainsOf(result.map)).toEqual({ '0101': 'mountains', '0103': 'sandy-wastes' });
    expect(result.notUnderstood).toEqual(['Only the first level was read: line 4.']);
  });

  it('reads the same with a byte-order mark, CRLF, capitals and stray spaces', () => {
    const messy = `\uFEFF${TEXT_MAPPER.replaceAll('\n', ' \t\r\n  ').replace('sand desert', 'SAND\tDesert')}`;
    expect(read('salt.txt', messy).map).toEqual(map);
  });

  it('refuses prose, and a span past the limit', () => {
    expect(() => read('letter.txt', 'Dear all,\nhello')).toThrow('letter.txt: not a Text Mapper map');
    expect(() => read('far.txt', '01.01 sand\n9000.9000 sand')).toThrow('9000 x 9000 is 81,000,000 hexes');
  });
});
