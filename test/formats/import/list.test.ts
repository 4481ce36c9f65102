import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { importFiles } from '../../../src/formats/import/list.ts';
import { importedScenario } from '../../../src/formats/import/scenario.ts';
import { readTerrainMap } from '../../../src/formats/import/terrain-map.ts';
import { hexCount, neighboursOf } from '../../../src/hex/grid.ts';
import { InputError } from '../../../src/world/input-error.ts';
import { checkScenario } from '../../../src/world/scenario-reading.ts';
import * as examples from './examples.ts';

const { bytesOf, read, tmx, tmxData, TILED_ENCODINGS, wxx } = examples;
const RUNS = { seed: 5, numRuns: Number(process.env.ASHMAP_FUZZ_RUNS ?? 200) };

const FILES: [string, string | Uint8Array, string][] = [
  ['a.txt', examples.TEXT_MAPPER, 'text-mapper'],
  ['a.csv', examples.HEX_KEY, 'hex-key'],
  ['a.tmj', examples.tmj(), 'tiled'],
  [
    'a.tmx',
    tmx(undefined, '<objectgroup><object name="road" x="9" y="9"><polyline points="0,0 90,9"/></object></objectgroup>'),
    'tiled',
  ],
  ['gzip.tmx', tmx(tmxData(TILED_ENCODINGS.gzip)), 'tiled'],
  ['zstd.tmx', tmx(tmxData(TILED_ENCODINGS.zstd)), 'tiled'],
  ['a.wxx', wxx(), 'worldographer'],
  ['a.json', examples.azgaar(), 'azgaar'],
  ['a.geojson', examples.AZGAAR_GEOJSON, 'azgaar'],
];

describe('choosing an importer', () => {
  it.each(FILES)('knows %s by its contents alone', (_, contents, format) => {
    expect(read('download', contents, { columns: 4 }).format).toBe(format);
  });

  it.each([
    ['map.xlsx', 'PK', 'map.xlsx: a spreadsheet must be saved as CSV first.'],
    [
      'package.json',
      '{"name":"x"}',
      'package.json: not a map that can be imported. Those are: Azgaar (.json, .geojson);',
    ],
    ['empty.tmx', '', 'empty.tmx: the file is empty.'],
    ['huge.csv', new Uint8Array(64 * 1024 * 1024 + 1), 'huge.csv: the file is over the limit of 64 MB.'],
  ])('refuses %s by name', (name, contents, message) => {
    expect(() => read(name, contents)).toThrow(message);
  });

  it('refuses two maps at once', () => {
    const files = FILES.slice(0, 2).map(([name, contents]) => ({ name, bytes: bytesOf(contents) }));
    expect(() => importFiles(files)).toThrow('a.txt, a.csv: choose one map at a time');
  });
});

const PIECES = ['', '-', '0', '99999', '1e999', 'null', '[]', '{}', '"', '<', '&', '\n', ',', '__proto__', 'NaN'];
const damage = fc.array(
  fc.record({
    at: fc.nat(9999),
    cut: fc.oneof({ weight: 12, arbitrary: fc.nat(3) }, fc.nat(40), fc.constant(Infinity)),
    piece: fc.oneof(fc.constantFrom(...PIECES), fc.string({ maxLength: 2 })),
    atNumber: fc.boolean(),
  }),
  { minLength: 1, maxLength: 3 },
);

/** Half the harm falls on numbers, where it most often gets past the syntax. */
const damaged = (text: string, harms: { at: number; cut: number; piece: string; atNumber: boolean }[]) =>
  harms.reduce((sofar, { at, cut, piece, atNumber }) => {
    const numbers = [...sofar.matchAll(/\d+/g)];
    const number = atNumber ? numbers[at % numbers.length] : undefined;
    const start = number?.index ?? at % (sofar.length + 1);
    return sofar.slice(0, start) + piece + sofar.slice(start + (number?.[0].length ?? cut));
  }, text);

function loadsOrRefuses(name: string, contents: string | Uint8Array) {
  let imported: ReturnType<typeof read>;
  try {
    imported = read(name, contents, { columns: 6 });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    expect(error.message).toMatch(new RegExp(`^${name}: `));
    return;
  }
  const { grid, terrain, places, notes, labels, roads } = imported.map;
  checkScenario(importedScenario(imported, { wizards: true }));
  expect(terrain).toHaveLength(hexCount(grid));
  expect([grid.firstColumn, grid.firstRow, ...labels.flatMap(({ x, y }) => [x, y])].every(Number.isFinite)).toBe(true);
  for (const { hex } of [...places, ...notes]) expect(terrain[hex]).toBeLessThan(14);
  for (const { hexes } of roads)
    for (const [step, hex] of hexes.slice(1).entries()) expect(neighboursOf(grid, hexes[step])).toContain(hex);
}

describe('cut and scrambled files', () => {
  it.each(FILES)('loads or refuses %s', (name, contents) => {
    const text = Buffer.from(contents).toString('latin1');
    const check = (harms) => loadsOrRefuses(name, Buffer.from(damaged(text, harms), 'latin1'));
    fc.assert(fc.property(damage, check), RUNS);
  });

  it('loads or refuses Worldographer XML that is damaged inside sound gzip', () => {
    const check = (harms) => loadsOrRefuses('a.wxx', wxx(damaged(examples.WORLDOGRAPHER_XML, harms)));
    fc.assert(fc.property(damage, check), RUNS);
  });

  it.each(['{"Sea": "silt", "Hills": "none"}', 'from,to\nSea,silt\nHills,none'])(
    'loads or refuses the terrain map %j',
    (text) => {
      const check = (harms) => {
        try {
          for (const terrain of Object.values(readTerrainMap(damaged(text, harms))))
            expect(terrain).toMatch(/^(silt|none)$/);
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
        }
      };
      fc.assert(fc.property(damage, check), RUNS);
    },
  );
});
