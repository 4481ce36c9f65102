import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { notesOf, placesOf, read, roadsOf, terrainsOf, WORLDOGRAPHER_XML, wxx } from './examples.ts';

const changed = (from: string, to: string) => wxx(WORLDOGRAPHER_XML.replace(from, to));

describe('importing Worldographer', () => {
  const { map, notUnderstood } = read('a.wxx', wxx());

  it('reads each tilerow as a column, with its own numbers and scale, and Blank as a hole', () => {
    expect(map.grid).toMatchObject({ columns: 3, rows: 2, orientation: 'flat', offset: 'odd', hexFt: 31_680 });
    expect(terrainsOf(map)).toEqual({
      '0101': 'sandy-wastes',
      '0102': 'mountains',
      '0201': 'sandy-wastes',
      '0202': 'sandy-wastes',
      '0301': 'sandy-wastes',
    });
  });

  it('keeps what is for the GM only from the players', () => {
    expect([...map.visibility]).toEqual([0, 0, 0, 0, 2, 0]);
    expect(placesOf(map)).toEqual(['0201 | Ürik & Sons | city', '0102 | Ruins | ruin | secret']);
    expect(notesOf(map)).toEqual(['0101 | Well: Dry now\n1 < 2', '0102 | secret | Vault: Gold']);
    expect(map.labels).toMatchObject([{ text: 'The Reach', secret: true }]);
    const [city] = read('a.wxx', changed('<label><location', '<label isGMOnly="true"><location')).map.places;
    expect(city).toMatchObject({ name: 'Settlement City', note: 'Ürik & Sons', secretNote: true });
  });

  it('takes shapes tagged as roads, and lists the others', () => {
    expect(roadsOf(map)).toEqual(['0101-0201-0301']);
    expect(notUnderstood).toEqual(['Shapes not tagged as a road or trail were left out: 2 ("river").']);
  });

  it('swaps the axes of positions in a map of rows', () => {
    const xml = WORLDOGRAPHER_XML.replace('COLUMNS', 'ROWS').replace('x="375.0" y="300.0"', 'x="600.0" y="375.0"');
    const rows = read('a.wxx', wxx(xml)).map;
    expect([rows.grid.orientation, placesOf(rows)[0]]).toEqual(['pointy', '0202 | Ürik & Sons | city']);
  });

  it.each([
    ['square tiles', changed('COLUMNS', 'SQUARE'), 'a.wxx: this map has square tiles'],
    ['an icosahedral map', changed('"FLAT"', '"ICOSAHEDRAL"'), 'this map is icosahedral'],
    ['a missing column', changed('tilesWide="3"', 'tilesWide="4"'), 'it has 3 columns of tiles, but tilesWide is 4.'],
    ['a cut file', wxx().slice(0, -40), 'the gzip data is damaged or cut short.'],
    ['plain text', 'hello', 'not a Worldographer map'],
  ])('refuses %s', (_, bytes, message) => {
    expect(() => read('a.wxx', bytes)).toThrow(message);
  });

  it('refuses a file that unpacks past the limit', () => {
    const bomb = gzipSync(Buffer.alloc(257 * 1024 * 1024), { level: 1 });
    expect(() => read('a.wxx', bomb)).toThrow('a.wxx: the file unpacks to more than the limit of 256 MB.');
  });
});
