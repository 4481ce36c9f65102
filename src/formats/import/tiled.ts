import { hexOf, NO_HEX, type Point } from '../../hex/grid.ts';
import { InputError, quote, within } from '../../world/input-error.ts';
import { HIDDEN } from '../../world/map.ts';
import { titleOf } from '../../world/terrain.ts';
import { offsetAfter, type Position, pointAt, readGridNote, shapeAround } from './layout.ts';
import { type GridShape, Sketch, UNPAINTED } from './sketch.ts';
import type { ImportOptions } from './source.ts';
import { type CellBlock, filledCells, GID_MASK, readCellBlocks } from './tiled-cells.ts';
import {
  flatLayers,
  parseTiledMap,
  propertyOf,
  type TiledLayer,
  type TiledMap,
  type TiledObject,
  type TiledProperties,
} from './tiled-file.ts';
import { tileNamer } from './tiled-tiles.ts';
import { guessPlaceKind, isRoadName, isSecretName, nameKey, SCAR_LAYER_CLASS, SCARS_LEFT_OUT } from './words.ts';

interface Reading {
  readonly map: TiledMap;
  readonly sketch: Sketch;
  /** Tiled's column and row of our first hex. */
  readonly origin: Position;
  readonly nameOf: (gid: number) => string;
}

const isOn = (properties: TiledProperties, names: RegExp): boolean =>
  /^(true|yes|1)$/i.test(propertyOf(properties, names));
const saysSecret = (properties: TiledProperties): boolean =>
  isOn(properties, /^(secret|hidden|(is)?[gd]m[ _-]?only)$/i);
const isSecretLayer = (layer: TiledLayer): boolean =>
  !layer.visible || isSecretName(layer.path) || saysSecret(layer.properties);

function* allFilled(blocks: readonly CellBlock[]): Generator<Position> {
  for (const block of blocks) yield* filledCells(block);
}

function shapeOf(map: TiledMap, blocks: readonly CellBlock[]): { shape: GridShape; origin: Position } {
  const flat = map.staggeraxis === 'x';
  const around = map.infinite
    ? shapeAround(allFilled(blocks))
    : { columns: map.width, rows: map.height, firstColumn: 0, firstRow: 0 };
  const origin = { column: around.firstColumn, row: around.firstRow };
  const noted = within('properties', () => readGridNote(propertyOf(map.properties, /^ashmap$/)));
  const shape: GridShape = {
    ...around,
    orientation: flat ? 'flat' : 'pointy',
    offset: offsetAfter(map.staggerindex, flat ? origin.column : origin.row),
    firstColumn: origin.column + (noted?.firstColumn ?? 0),
    firstRow: origin.row + (noted?.firstRow ?? 0),
    hexFt: noted?.hexFt,
    labelDigits: noted?.columns === around.columns && noted.rows === around.rows ? noted.labelDigits : undefined,
  };
  return { shape, origin };
}

/** Upper layers cover lower ones, but a tile that is no terrain (a road, a banner) does not cover one that is. */
function paintBlocks({ sketch, origin, nameOf }: Reading, blocks: readonly CellBlock[], options: ImportOptions): void {
  const corrected = new Set(Object.keys(options.terrainMap ?? {}).map(nameKey));
  for (const block of blocks) {
    const secret = isSecretLayer(block.layer);
    for (const { column, row, gid } of filledCells(block)) {
      const hex = hexOf(sketch.grid, column - origin.column, row - origin.row);
      if (hex === NO_HEX) throw new InputError(`layer ${quote(block.layer.path)} has cells outside the map.`);
      const [name, below] = [nameOf(gid), sketch.cells[hex]];
      const index = sketch.indexOf(name);
      const isTerrain = sketch.names[index].guess !== undefined;
      const kind = isTerrain ? undefined : guessPlaceKind(name);
      if (kind) sketch.addPlace(hex, { name: titleOf(name), kind, secret });
      if (below === UNPAINTED) {
        sketch.cells[hex] = index;
        if (secret) sketch.visibility[hex] = HIDDEN;
      } else if (secret) {
        if (!kind) sketch.remark('Secret tiles over open ground were left out', quote(name));
      } else if (isTerrain || corrected.has(nameKey(name)) || (!kind && !sketch.names[below].guess)) {
        sketch.cells[hex] = index;
      } else if (!kind) {
        sketch.remark('Tiles that lie over terrain were left out, unless a terrain map names them', quote(name));
      }
    }
  }
}

/** From Tiled's pixels to feet. */
function pointOf({ map, sketch, origin }: Reading, x: number, y: number): Point {
  const flat = map.staggeraxis === 'x';
  const [across, along] = flat ? [map.tilewidth, map.tileheight] : [map.tileheight, map.tilewidth];
  const lineStep = Math.floor((across - map.hexsidelength) / 2) + map.hexsidelength;
  const line = ((flat ? x : y) - across / 2) / lineStep - (flat ? origin.column : origin.row);
  const firstIsSlid = sketch.grid.offset === 'even';
  const place = (flat ? y : x) / (along - (along % 2)) - (firstIsSlid ? 1 : 0.5) - (flat ? origin.row : origin.column);
  return flat ? pointAt(sketch.grid, line, place) : pointAt(sketch.grid, place, line);
}

function readObject(reading: Reading, layer: TiledLayer, object: TiledObject): void {
  const { sketch } = reading;
  const angle = (object.rotation * Math.PI) / 180;
  const at = ({ x, y }: Point): Point =>
    pointOf(
      reading,
      layer.offsetx + object.x + x * Math.cos(angle) - y * Math.sin(angle),
      layer.offsety + object.y + x * Math.sin(angle) + y * Math.cos(angle),
    );
  const tileName = object.gid ? reading.nameOf(object.gid & GID_MASK) : '';
  const type = object.type || object.class || tileName || object.template.replace(/^.*\/|\.\w+$/g, '');
  const name = object.name.trim();
  const secret = !object.visible || saysSecret(object.properties) || isSecretLayer(layer);
  const note = propertyOf(object.properties, /^(notes?|description|comment)$/i);

  if (object.polyline) {
    const shown = quote(name || type || layer.name);
    if (!isRoadName(type || `${name} ${layer.path}`))
      sketch.remark('Lines not named as a road or trail were left out', shown);
    else if (secret) sketch.remark('Secret roads were left out, as a road cannot be secret', shown);
    else sketch.addRoad(object.polyline.map(at), name);
    return;
  }
  // A tile hangs from its bottom corner, and every other shape from its top.
  const corners = object.polygon ?? [{ x: object.width / 2, y: object.height / (object.gid ? -2 : 2) }];
  const mean = (axis: 'x' | 'y'): number => corners.reduce((sum, corner) => sum + corner[axis], 0) / corners.length;
  const centre = at({ x: mean('x'), y: mean('y') });
  if (object.text) sketch.addLabel(centre, object.text.text.replace(/\s+/g, ' ').trim(), secret);
  else if (type === 'note' || !(name || type)) {
    sketch.addNote(sketch.hexAt(centre), note, secret);
    if (!note) sketch.remark('Objects with no name were left out', `layer ${quote(layer.path)}`);
  } else {
    const kind = guessPlaceKind(type) ?? guessPlaceKind(name) ?? 'site';
    const secretNote = isOn(object.properties, /^secret[ _-]?note$/i);
    sketch.addPlace(sketch.hexAt(centre), { name: name || titleOf(type), kind, note, secret, secretNote });
  }
}

export function readTiled(text: string, options: ImportOptions): Sketch {
  const map = parseTiledMap(text);
  const layers = flatLayers(map.layers);
  const tileLayers = layers.filter((layer) => layer.type === 'tilelayer');
  const ground = tileLayers.filter((layer) => layer.visible && layer.class !== SCAR_LAYER_CLASS);
  if (ground.length === 0) throw new InputError('the map has no visible layer of tiles.');
  const blocks = readCellBlocks(map, ground);
  const { shape, origin } = shapeOf(map, blocks);
  const sketch = new Sketch(shape, options);
  sketch.title = propertyOf(map.properties, /^(name|title)$/i);
  const reading = { map, sketch, origin, nameOf: tileNamer(map, sketch, options) };

  paintBlocks(reading, blocks, options);
  for (const layer of layers) {
    const shown = quote(layer.path);
    if (layer.type === 'imagelayer') sketch.remark('Picture layers were left out', shown);
    else if (layer.class === SCAR_LAYER_CLASS) sketch.remark(SCARS_LEFT_OUT);
    else if (layer.type === 'tilelayer' && !layer.visible) sketch.remark('Hidden layers of tiles were left out', shown);
    else for (const object of layer.objects) within(`layer ${shown}`, () => readObject(reading, layer, object));
  }
  return sketch;
}
