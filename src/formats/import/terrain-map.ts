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

const OURS = /ashmap|athas|\bours?\b|^(to|target|becomes|new|mapped.*)$/i;
const HEADER = /terrain|^value$/i;
const isChoice = (text = ''): boolean => TERRAIN_CHOICES.some((choice) => nameKey(choice) === nameKey(text));

function pairsOfJson(text: string): Pair[] {
  const written = parseJson(text);
  if (!isRecord(written)) throw new InputError('it should be an object, such as {"Hills": "rocky-badlands"}.');
  return Object.entries(written).map(([name, terrain]) => ({ place: quote(name), name, terrain }));
}

const filled = (row: CsvRow): string[] => row.cells.filter(Boolean);
const isPair = (row: CsvRow): boolean => filled(row).length > 1 && filled(row).slice(0, 2).some(isChoice);

function isHeader(row: CsvRow): boolean {
  const [first, second] = filled(row);
  return second !== undefined && (OURS.test(first) || OURS.test(second) || HEADER.test(second));
}

function pairsOfCsv(text: string): Pair[] {
  const rows = readRows(text, (head) => head.filter(isPair).length + head.filter((row) => row.cells[1]).length / 1000);
  // Only rows that cannot be a mistyped pair are taken for titles: those down to a header, and lone cells.
  const firstPair = rows.findIndex(isPair);
  const headerAt = (firstPair < 0 ? rows : rows.slice(0, firstPair)).findLastIndex(isHeader);
  const oursFirst = headerAt >= 0 && OURS.test(filled(rows[headerAt])[0]);
  const body = rows.slice(headerAt + 1);
  const start = body.findIndex((row) => filled(row).length > 1);
  return body.slice(Math.max(0, start)).map((row) => {
    const [first, second] = filled(row);
    if (second === undefined)
      throw new InputError(`line ${row.line}: ${quote(first)} is alone; a row needs their terrain and ours.`);
    return { place: `line ${row.line}`, name: oursFirst ? second : first, terrain: oursFirst ? first : second };
  });
}

/** Corrections to the guesses: a JSON object, or CSV with their name and then our terrain on each row. */
export function readTerrainMap(text: string): TerrainMap {
  if (text.trim() === '') throw new InputError('the file is empty.');
  const pairs = /^\s*([{[]|\/[/*])/.test(text) ? pairsOfJson(text.trimStart()) : pairsOfCsv(text);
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
