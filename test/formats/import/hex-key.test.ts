import { describe, expect, it } from 'vitest';
import { HEX_KEY, notesOf, placesOf, read, terrainsOf } from './examples.ts';

const keyOf = (labels: string[]) => `hex;terrain\n${labels.map((label) => `${label};sand`).join('\n')}`;
const labelsOf = (labels: string[]) => Object.keys(terrainsOf(read('key.csv', keyOf(labels)).map)).sort();

describe('importing a hex key', () => {
  const { map } = read('key.csv', HEX_KEY);

  it('reads terrain, places and notes', () => {
    expect(terrainsOf(map)).toEqual({
      '0101': 'sandy-wastes',
      '0102': 'stony-barrens',
      '0201': 'forest',
      '0202': 'salt-flats',
    });
    expect(placesOf(map)).toEqual(['0102 | Fort Ash | fort | Two towers, one gate']);
    expect(notesOf(map)).toEqual(['0101 | Dunes']);
  });

  it.each(['key.csv', 'key.txt'])('reads %s the same as a spreadsheet saves it', (name) => {
    const saved = [
      '\uFEFFOur campaign;;;',
      ';;;',
      'HEX #;TERRAIN;feature;Description ',
      '101;sandy desert ;;Dunes',
      '102;ROCKY  DESERT;Fort Ash;Two towers, one gate',
      ';;;',
      '201;Forest, Coast;-;',
      '202;salt flats;;',
      'Total;4;;',
    ];
    const result = read(name, saved.join('\r\n'));
    expect(result.map).toEqual(map);
    expect(result.notUnderstood).toEqual(['Rows with no hex number were skipped: line 9 ("Total").']);
  });

  it.each([
    [
      ['1.01', '1.1', '2.09'],
      ['0101', '0110', '0209'],
    ],
    [
      ['1, 2', '3, 12'],
      ['0102', '0312'],
    ],
    [
      ['01-02', '03-04'],
      ['0102', '0304'],
    ],
    [
      ['-01-02', '-0101', '00-01', '0000'],
      ['-01-02', '-0101', '00-01', '0000'],
    ],
    [
      ['A1', 'b2'],
      ['0101', '0202'],
    ],
    [
      ['0', '1', '100'],
      ['0000', '0001', '0100'],
    ],
    [
      ['99012', '100012'],
      ['099012', '100012'],
    ],
    [
      ['1099', '1100', '2099', '2100'],
      ['001099', '001100', '002099', '002100'],
    ],
    [
      ['1010', '1011', '1110', '1111'],
      ['1010', '1011', '1110', '1111'],
    ],
    [
      ['101', '102', '201', '20222'],
      ['0101', '0102', '0201'],
    ],
  ])('reads the labels %j together', (written, labels) => {
    expect(labelsOf(written)).toEqual(labels);
  });

  it('joins rows about one hex, keeps secrets secret, and reports a clash', () => {
    const result = read(
      'key.csv',
      'Hex,Terrain,Name,Notes,GM only,Loot\n0101,Scrub,Well,Deep,,\n,,,Cold,,\n0101,Forest,Vault,Locked,x,Gold',
    );
    expect(placesOf(result.map)).toEqual(['0101 | Well | oasis | Deep', '0101 | Vault | site | secret | Locked']);
    expect(notesOf(result.map)).toEqual(['0101 | Cold', '0101 | secret | Loot: Gold']);
    expect(result.notUnderstood).toEqual([
      'Where rows disagree about a hex, its first terrain was kept: line 4 ("Forest").',
      'Other columns were kept as secret notes: "Loot".',
    ]);
  });

  it('takes its layout from the options, or from its numbers', () => {
    expect(read('key.csv', HEX_KEY, { orientation: 'pointy', offset: 'even', hexFt: 10 }).map.grid).toMatchObject({
      orientation: 'pointy',
      offset: 'even',
      hexFt: 10,
    });
    expect(read('key.csv', keyOf(['0201', '0301'])).map.grid.offset).toBe('even');
  });

  it.each([
    ['day,spell,hex\n1,3,0101', 'key.csv: line 1: the header has no "Terrain" column.'],
    ['Hex,Terrain\nnorth,sand', 'key.csv: no row after line 1 has a hex number'],
    [keyOf(['1,1', '5000,5000']), 'the limit is 1,048,576'],
  ])('refuses %j by name', (text, message) => {
    expect(() => read('key.csv', text)).toThrow(message);
  });
});
