import { makeGrid } from '../../hex/grid.ts';
import { InputError, quote, within } from '../../world/input-error.ts';
import { checkMapSize } from '../../world/limits.ts';
import { PLACE_KINDS, type PlaceKind, VISIBILITIES } from '../../world/map.ts';
import { FERTILITIES } from '../../world/terrain.ts';
import { readTable, type TableRow } from '../csv.ts';
import { readHexNumbers } from './hex-numbers.ts';
import { hexNumbered, offsetAfter, type Position, readGridNote, shapeAround, widened } from './layout.ts';
import { type GridShape, NO_TERRAIN, Sketch, UNPAINTED } from './sketch.ts';
import type { ImportOptions } from './source.ts';
import { guessPlaceKind, nameKey, SCARS_LEFT_OUT } from './words.ts';

/** The first header of each is the one that our own export writes. */
export const KEY_COLUMNS = {
  hex: ['Hex', 'hex key', 'hex number', 'hex no', 'hex id', 'hex ref', 'coordinates', 'coords', 'key', 'number', 'id'],
  terrain: [
    'Terrain',
    'terrain type',
    'main terrain',
    'primary terrain',
    'biome',
    'hex type',
    'land',
    'ground',
    'type',
  ],
  fertility: ['Fertility', 'fertility class'],
  defiling: ['Defiling here'],
  scars: ['Scars'],
  green: ['Green returns'],
  place: ['Places', 'place', 'place name', 'feature', 'features', 'name', 'site', 'location', 'landmark', 'settlement'],
  kind: ['Kind', 'place kind', 'place type', 'feature type', 'site type'],
  note: ['Notes', 'note', 'description', 'details', 'contents', 'comments', 'comment', 'text'],
  secretNote: ['Secret notes', 'secret note', 'gm notes', 'gm note', 'dm notes', 'dm note', 'secrets'],
  secret: ['Secret', 'gm only', 'dm only', 'hidden'],
  visibility: ['Players see'],
  grid: ['Grid'],
} as const;

type Row = TableRow<keyof typeof KEY_COLUMNS>;

/** "Kesh (ruin, secret): A sealed well", as our export lists each place on a line. */
const LISTED_PLACE = new RegExp(`^(.*?) ?\\((${PLACE_KINDS.join('|')})(, secret(?: note)?)?\\)(?:: (.*))?$`, 'i');
const YES = /^(y|yes|true|x|1|✓|✔)$/i;
/** Also what people type in a cell to say that it is empty. */
const NO = /^(|n|no|false|0|-+|–|—|n\/a|none)$/i;

function readPlacesAndNotes(sketch: Sketch, hex: number, { cells, others }: Row, seen: Set<string>): void {
  const secret = YES.test(cells.secret);
  const listed = cells.place.split('\n').map((line) => LISTED_PLACE.exec(line.trim()));
  const note = NO.test(cells.note) ? '' : cells.note;
  const placeKey = `${hex} ${cells.place}`;
  if (NO.test(cells.place) || seen.has(placeKey)) sketch.addNote(hex, note, secret);
  else if (listed.every((match) => match !== null)) {
    for (const [, name, kind, mark = '', about] of listed) {
      const secrecy = { secret: secret || /secret$/i.test(mark), secretNote: /note$/i.test(mark) };
      sketch.addPlace(hex, { name, kind: kind.toLowerCase() as PlaceKind, note: about, ...secrecy });
    }
    sketch.addNote(hex, note, secret);
  } else {
    const kind = guessPlaceKind(cells.kind) ?? guessPlaceKind(cells.place) ?? 'site';
    sketch.addPlace(hex, { name: cells.place.replace(/\s+/g, ' '), kind, note, secret });
  }
  seen.add(placeKey);

  for (const text of [cells.secretNote, secret ? '' : cells.secret])
    if (!NO.test(text)) sketch.addNote(hex, text, true);
  // Treasure, encounters and the like are for the GM's eyes.
  for (const { header, text } of others) {
    sketch.addNote(hex, header ? `${header}: ${text}` : text, true);
    sketch.remark('Other columns were kept as secret notes', header ? quote(header) : 'cells with no header');
  }
}

function readGround(sketch: Sketch, hex: number, { line, cells }: Row): void {
  const name = cells.terrain.replace(/\s+/g, ' ');
  const earlier = sketch.cells[hex] === UNPAINTED ? NO_TERRAIN : sketch.names[sketch.cells[hex]].name;
  if (earlier === NO_TERRAIN) sketch.paint(hex, name || NO_TERRAIN);
  else if (name && nameKey(name) !== nameKey(earlier))
    sketch.remark('Where rows disagree about a hex, its first terrain was kept', `line ${line} (${quote(name)})`);

  const indexIn = (choices: readonly string[], text: string): number => {
    const index = choices.indexOf(text.toLowerCase());
    if (index < 0 && text) sketch.remark(`Not one of ${choices.join(', ')}`, `line ${line} (${quote(text)})`);
    return index;
  };
  const fertility = indexIn(FERTILITIES, cells.fertility);
  if (fertility >= 0) sketch.fertility.set(hex, fertility);
  sketch.visibility[hex] = Math.max(sketch.visibility[hex], indexIn(VISIBILITIES, cells.visibility));
  if (cells.scars) sketch.remark(SCARS_LEFT_OUT);
}

function shapeOf(positions: readonly Position[], digits: number, options: ImportOptions): GridShape {
  const around = shapeAround(positions);
  const { orientation = 'flat' } = options;
  // A key that starts at column 02 is part of a map that started at 01, whose even-numbered columns are lowered.
  const usual = offsetAfter('even', orientation === 'flat' ? around.firstColumn : around.firstRow);
  const labelDigits = Math.max(digits, makeGrid({ ...around, hexFt: 1 }).labelDigits);
  return { ...around, orientation, offset: options.offset ?? usual, labelDigits };
}

export function readHexKey(text: string, options: ImportOptions): Sketch {
  const { rows, headerLine } = readTable(text, { columns: KEY_COLUMNS, required: ['hex', 'terrain'] });
  const notedRow = rows.find(({ cells }) => /^ashmap/i.test(cells.grid));
  const noted = notedRow && within(`line ${notedRow.line}`, () => readGridNote(notedRow.cells.grid));
  const labels = rows.map(({ cells }) => cells.hex);
  const { positions, digits, lettered } = readHexNumbers(labels, noted);
  const found = positions.filter((position) => position !== undefined);
  if (found.length === 0) throw new InputError(`no row after line ${headerLine} has a hex number, such as 0101.`);

  const shape = noted ? widened(noted, found) : shapeOf(found, digits, options);
  within('its hex numbers span too much', () => checkMapSize(shape.columns, shape.rows));
  const sketch = new Sketch(shape, options);
  if (lettered) sketch.remark('Columns named by letters were numbered, with A as 01');
  const seen = new Set<string>();
  let above: Position | undefined;
  for (const [index, row] of rows.entries()) {
    // Merged cells are saved with the hex on their first row only.
    const continues = row.cells.hex === '' && row.cells.terrain === '' && row.line === rows[index - 1]?.line + 1;
    above = continues ? above : positions[index];
    if (above === undefined) {
      const first = Object.values(row.cells).find(Boolean) ?? row.others[0]?.text;
      sketch.remark('Rows with no hex number were skipped', `line ${row.line} (${quote(first)})`);
      continue;
    }
    const hex = hexNumbered(sketch.grid, above);
    readGround(sketch, hex, row);
    readPlacesAndNotes(sketch, hex, row, seen);
  }
  return sketch;
}
