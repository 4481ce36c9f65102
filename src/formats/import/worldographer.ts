import { hexOf, type Point } from '../../hex/grid.ts';
import { InputError, quote, within } from '../../world/input-error.ts';
import { checkUnpackedSize } from '../../world/limits.ts';
import { HIDDEN } from '../../world/map.ts';
import { readDistanceFt, readWholeNumber } from '../../world/quantities.ts';
import { MAP_FIELD } from '../../world/scenario.ts';
import { pointAt } from './layout.ts';
import { Sketch } from './sketch.ts';
import type { ImportOptions } from './source.ts';
import { unpack } from './unpack.ts';
import { guessPlaceKind, isRoadName } from './words.ts';
import { childNamed, childrenNamed, parseXml, textOfHtml, type XmlElement } from './xml.ts';

/** Positions are in a space where every hex is this wide and tall, whatever its size on screen. */
const HEX_UNITS = 300;

const isGmOnly = (element: XmlElement | undefined): boolean => element?.attributes.isGMOnly === 'true';
const oneLine = (text = ''): string => text.replace(/\s+/g, ' ').trim();

function unpackXml(bytes: Uint8Array): string {
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b)
    throw new InputError('not a Worldographer map, which is packed with gzip.');
  // Measured first, so that a file past the limit is refused before any of it is kept.
  unpack(bytes, 'gzip', checkUnpackedSize, () => {});
  const decoder = new TextDecoder('utf-16be');
  let text = '';
  unpack(bytes, 'gzip', checkUnpackedSize, (piece) => {
    text += decoder.decode(piece, { stream: true });
  });
  if (!/<map\s/.test(text.slice(0, 500))) throw new InputError('not a Worldographer map: it has no <map>.');
  return text;
}

/** The map key may say "1 Hex = 6 miles". */
function scaleOf(map: XmlElement): number | undefined {
  const [, scale] = /hex\s*=\s*(\d+(?:\.\d+)?\s*(?:mi|km|ft|yd|feet|yard|meter|metre))/i.exec(
    childNamed(map, 'mapkey')?.attributes.scaleText ?? '',
  ) ?? [undefined, '0'];
  const { min = 0, max = 0 } = MAP_FIELD.fields.hex;
  const hexFt = readDistanceFt(scale);
  return hexFt >= min && hexFt <= max ? hexFt : undefined;
}

function startSketch(map: XmlElement, tiles: XmlElement, options: ImportOptions): Sketch {
  const { hexOrientation = '', mapProjection = 'FLAT' } = map.attributes;
  if (hexOrientation === 'SQUARE') throw new InputError('this map has square tiles; only hex maps can be imported.');
  if (mapProjection !== 'FLAT')
    throw new InputError(`this map is ${mapProjection.toLowerCase()}; only flat maps can be imported.`);
  if (hexOrientation !== 'COLUMNS' && hexOrientation !== 'ROWS')
    throw new InputError(`hexOrientation is ${quote(hexOrientation)}; it should be COLUMNS or ROWS.`);

  const numbering = childNamed(map, 'gridandnumbering')?.attributes ?? {};
  const whole = (name: string, value: string | undefined): number => within(name, () => readWholeNumber(value ?? ''));
  const first = (name: string): number => whole(name, numbering[name]?.slice(0, 7) ?? '0');
  const sketch = new Sketch(
    {
      columns: whole('tilesWide', tiles.attributes.tilesWide),
      rows: whole('tilesHigh', tiles.attributes.tilesHigh),
      orientation: hexOrientation === 'COLUMNS' ? 'flat' : 'pointy',
      firstColumn: first('numberFirstCol'),
      firstRow: first('numberFirstRow'),
      hexFt: scaleOf(map),
    },
    options,
  );
  if (numbering.numberOrder === 'ROW_COL')
    sketch.remark('Hex numbers here give the column first, where yours gave the row');
  return sketch;
}

function readTiles(sketch: Sketch, map: XmlElement, tiles: XmlElement): void {
  const { grid } = sketch;
  const words = (childNamed(map, 'terrainmap')?.text ?? '').trim().split('\t');
  const names = new Map(words.flatMap((name, at) => (at % 2 === 0 ? [[words[at + 1], name]] : [])));
  // Despite its name, a <tilerow> is a column.
  const columns = childrenNamed(tiles, 'tilerow');
  if (columns.length !== grid.columns)
    throw new InputError(`it has ${columns.length} columns of tiles, but tilesWide is ${grid.columns}.`);
  columns.forEach(({ text }, column) => {
    const lines = text.trim().split('\n');
    if (lines.length !== grid.rows)
      throw new InputError(`column ${column} has ${lines.length} tiles, but tilesHigh is ${grid.rows}.`);
    lines.forEach((line, row) => {
      const [index, , , gmOnly] = line.trim().split('\t');
      const name = names.get(index);
      if (name === undefined)
        throw new InputError(`tile ${column},${row}: terrain ${quote(index)} is not in <terrainmap>.`);
      sketch.paint(hexOf(grid, column, row), name);
      if (gmOnly === '1') sketch.visibility[hexOf(grid, column, row)] = HIDDEN;
    });
  });
}

function pointOf({ grid }: Sketch, x: unknown, y: unknown): Point {
  const [across, down] = [Number(x) / HEX_UNITS - 0.5, Number(y) / HEX_UNITS - 0.5];
  return grid.orientation === 'flat' ? pointAt(grid, across / 0.75, down) : pointAt(grid, across, down / 0.75);
}

/** Features, labels, notes and shapes. Those placed at another zoom level are in that level's own space. */
function readThings(sketch: Sketch, map: XmlElement, level: string | undefined): void {
  const all = (group: string, name: string): XmlElement[] =>
    childrenNamed(childNamed(map, group), name).filter((thing) => {
      const { viewLevel, currentShapeViewLevel } = (childNamed(thing, 'location') ?? thing).attributes;
      const here = (viewLevel ?? currentShapeViewLevel ?? level) === level;
      if (!here) sketch.remark('Things placed at another zoom level were left out', group);
      return here;
    });
  const at = (thing: XmlElement): Point => {
    const { x, y } = (childNamed(thing, 'location') ?? thing).attributes;
    return pointOf(sketch, x, y);
  };

  const secretFeatures = new Set<string | undefined>();
  for (const feature of all('features', 'feature')) {
    const type = (feature.attributes.type ?? 'Feature').replace(/^.*\//, '');
    const label = childNamed(feature, 'label');
    const [kind, secret] = [guessPlaceKind(type) ?? 'site', isGmOnly(feature)];
    // A name that only the GM sees must not become the name of a place that players see.
    const secretName = isGmOnly(label) && !secret;
    const name = oneLine(label?.text);
    const known = secretName ? { name: type, note: name, secretNote: name !== '' } : { name: name || type };
    sketch.addPlace(sketch.hexAt(at(feature)), { ...known, kind, secret });
    if (secret) secretFeatures.add(feature.attributes.uuid ?? '');
  }
  for (const label of all('labels', 'label')) sketch.addLabel(at(label), oneLine(label.text), isGmOnly(label));
  for (const note of all('notes', 'note')) {
    const parts = [oneLine(note.attributes.title), textOfHtml(childNamed(note, 'notetext')?.text ?? note.text)];
    const secret = isGmOnly(note) || secretFeatures.has(note.attributes.parent || undefined);
    sketch.addNote(sketch.hexAt(at(note)), parts.filter(Boolean).join(': '), secret);
  }
  for (const [index, shape] of all('shapes', 'shape').entries()) {
    const { tags = '', mapLayer = '' } = shape.attributes;
    const name = `${index + 1}${tags && ` (${quote(tags)})`}`;
    if (!isRoadName(`${tags} ${mapLayer}`)) sketch.remark('Shapes not tagged as a road or trail were left out', name);
    else if (isGmOnly(shape)) sketch.remark('GM-only roads were left out, as a road cannot be secret', name);
    else within(`shape ${name}`, () => sketch.addRoad(childrenNamed(shape, 'p').map(at), ''));
  }
}

export function readWorldographer(bytes: Uint8Array, options: ImportOptions): Sketch {
  const map = parseXml(unpackXml(bytes));
  const [tiles, ...closer] = childrenNamed(map, 'tiles');
  if (!tiles) throw new InputError('not a Worldographer map: it has no <tiles>.');
  const sketch = startSketch(map, tiles, options);
  readTiles(sketch, map, tiles);
  readThings(sketch, map, tiles.attributes.viewLevel);
  for (const { attributes } of childNamed(map, 'extraTerrain')?.children.flatMap((layer) => layer.children) ?? [])
    sketch.remark('Terrain stacked on other layers was left out', quote(attributes.name));
  for (const { attributes } of closer) sketch.remark('Closer zoom levels were left out', quote(attributes.viewLevel));
  if (childNamed(map, 'informations')?.children.length)
    sketch.remark('World information (nations, cultures, religions) was left out');
  return sketch;
}
