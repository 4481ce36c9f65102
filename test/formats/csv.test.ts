import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readTable, writeCsv } from '../../src/formats/csv.ts';
import { InputError } from '../../src/world/input-error.ts';

const SHAPE = {
  columns: { hex: ['hex', 'hex key'], note: ['note', 'description'] },
  required: ['hex', 'note'],
} as const;
const cellsOf = (text: string) => readTable(text, SHAPE).rows.map((row) => row.cells);

describe('reading a table', () => {
  it.each([
    ['commas', 'hex,note\n0101,"dry, cold"\n0102,wet\n'],
    ['semicolons', 'hex;note\n0101;dry, cold\n0102;wet'],
    ['tabs', 'hex\tnote\n0101\tdry, cold\n0102\twet'],
    ['a sep= line', 'sep=;\r\nhex;note\r\n0101;dry, cold\r\n0102;wet\r\n'],
    ['a byte-order mark and mixed line ends', '\uFEFFhex,note\r\n0101,"dry, cold"\r0102,wet\n'],
    ['titles and empty rows', 'Our key, by hex, sorted\n;;\nhex;note\n\n0101;dry, cold\n;\n0102;wet\n'],
    ['synonyms in any case', 'DESCRIPTION,Hex_Key\n"dry, cold",0101\nwet,0102'],
    ['stray spaces', ' hex # , note \n 0101 , "dry, cold" \n0102 ,\u00a0wet'],
    ['a repeated header', 'hex,note\n0101,"dry, cold"\nhex,note\n0102,wet'],
  ])('gives the same rows with %s', (_, text) => {
    expect(cellsOf(text)).toEqual([
      { hex: '0101', note: 'dry, cold' },
      { hex: '0102', note: 'wet' },
    ]);
  });

  it('counts lines past titles, empty rows and cells of several lines', () => {
    const table = readTable('sep=,\nTitle\nhex,note\n1,"a\r\nb"\n\n2,c', SHAPE);
    expect([table.headerLine, ...table.rows.map((row) => row.line)]).toEqual([3, 4, 7]);
    expect(table.titles).toEqual([{ line: 2, cells: ['Title'] }]);
  });

  it('keeps the cells of unknown columns, and those past the header', () => {
    const table = readTable('hex,Loot,note\n1,gold,a,b', SHAPE);
    expect(table.otherHeaders).toEqual(['Loot']);
    expect(table.rows[0].others).toEqual([
      { header: 'Loot', text: 'gold' },
      { header: '', text: 'b' },
    ]);
  });

  it.each([
    ['', 'the file is empty'],
    ['a,b\n1,2', 'no header row was found; it needs the columns "hex" and "note".'],
    ['Title\nhex;text\n1;2', 'line 2: the header has no "note" column.'],
    ['hex,note\n1,a\n2,"open\n3,b', 'line 3: a quoted cell is not closed'],
  ])('refuses %j with the cause', (text, message) => {
    expect(() => readTable(text, SHAPE)).toThrow(message);
  });

  it('loads or refuses scrambled text', () => {
    const piece = fc.constantFrom('hex', 'note', ',', ';', '"', '\n', '\r', ' ', '1', 'sep=', "'", '=');
    const loadsOrRefuses = (pieces: string[]) => {
      try {
        for (const row of readTable(pieces.join(''), SHAPE).rows) expect(row.line).toBeGreaterThan(1);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    };
    fc.assert(fc.property(fc.array(piece, { maxLength: 30, size: 'max' }), loadsOrRefuses), { seed: 1, numRuns: 500 });
  });
});

describe('writing CSV', () => {
  it('guards text that looks like a formula, and leaves numbers alone', () => {
    expect(writeCsv([['=1+1', '-5', '@a', '+b', -5, 0.25, 'a;=b', null]])).toBe(
      `"'=1+1","'-5","'@a","'+b",-5,0.25,"a;=b",\n`,
    );
  });

  it('reads back whatever text it wrote', () => {
    const text = fc.string({ unit: fc.constantFrom(...'=+-@\'",; \nab') }).map((note) => note.trim());
    const comesBack = (note: string) => {
      const written = writeCsv([
        ['hex', 'note'],
        ['1', note],
      ]);
      expect(cellsOf(written)).toEqual([{ hex: '1', note }]);
    };
    fc.assert(fc.property(text, comesBack), { seed: 1, numRuns: 500 });
  });
});
