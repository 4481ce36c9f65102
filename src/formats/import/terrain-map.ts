import { isRecord, readChoice } from '../../world/fields.ts';
import { InputError, quote, within } from '../../world/input-error.ts';
import { type CsvRow, readRows } from '../csv.ts';
import { parseJson } from './json.ts';
import { TERRAIN_CHOICES, type TerrainChoice, type TerrainMap } from './source.ts';
import { nameKey } from './words.ts';

interface Pair {
  readonly place: string;
  readonly name: string;
  readonly terrain: unknown;
}

const HEADER = /terrain|ashmap|our|^(to|target|becomes|value|new|mapped.*)$/i;
const isChoice = (text = ''): boolean => TERRAIN_CHOICES.some((choice) => nameKey(choice) === nameKey(text));

function pairsOfJson(text: string): Pair[] {
  const written = parseJson(text);
  if (!isRecord(written)) throw new InputError('it should be an object, such as {"Hills": "rocky-badlands"}.');
  return Object.entries(written).map(([name, terrain]) => ({ place: quote(name), name, terrain }));
}

function pairsOfCsv(text: string): Pair[] {
  const filled = (row: CsvRow): string[] => row.cells.filter(Boolean);
  const isPair = (row: CsvRow): boolean => isChoice(filled(row)[1]);
  const rows = readRows(text, (head) => head.filter(isPair).length + head.filter((row) => row.cells[1]).length / 1000);
  // Only rows that cannot be a mistyped pair are taken for titles: those down to a header, and lone cells.
  const firstPair = rows.findIndex(isPair);
  const top = firstPair < 0 ? rows : rows.slice(0, firstPair);
  const body = rows.slice(top.findLastIndex((row) => HEADER.test(filled(row)[1] ?? '')) + 1);
  const start = Math.max(
    0,
    body.findIndex((row) => filled(row).length > 1),
  );
  return body.slice(start).map((row) => {
    const [name, terrain] = filled(row);
    if (terrain === undefined)
      throw new InputError(`line ${row.line}: ${quote(name)} needs a terrain in the next column.`);
    return { place: `line ${row.line}`, name, terrain };
  });
}

/** Corrections to the guesses: a JSON object, or CSV with their name and then our terrain on each row. */
export function readTerrainMap(text: string): TerrainMap {
  const pairs = /^\s*[{[]/.test(text) ? pairsOfJson(text.trimStart()) : pairsOfCsv(text);
  const chosen = new Map<string, [string, TerrainChoice]>();
  for (const { place, name, terrain } of pairs) {
    within(place, () => {
      const choice = readChoice(terrain, TERRAIN_CHOICES);
      const [, earlier = choice] = chosen.get(nameKey(name)) ?? [];
      if (earlier !== choice) throw new InputError(`${quote(name)} is given as both ${earlier} and ${choice}.`);
      chosen.set(nameKey(name), [name, choice]);
    });
  }
  return Object.fromEntries(chosen.values());
}
