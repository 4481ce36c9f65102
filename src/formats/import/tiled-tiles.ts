import { isRecord } from '../../world/fields.ts';
import { InputError, quote, within } from '../../world/input-error.ts';
import { checkFileSize } from '../../world/limits.ts';
import { baseName, stemOf } from './extensions.ts';
import type { Sketch } from './sketch.ts';
import type { ImportOptions } from './source.ts';
import { embeddedTileset, parseTileset, propertyOf, type TiledMap, type TiledTileset } from './tiled-file.ts';
import { guessPlaceKind, guessTerrain } from './words.ts';

type Tile = TiledTileset['tiles'][number];

/** Every text in a property, however deep in custom classes. */
function textsIn(value: unknown, depth = 0): string[] {
  if (typeof value === 'string') return /\p{L}/u.test(value) && !/^(true|false|#\w+)$/.test(value) ? [value] : [];
  return isRecord(value) && depth < 8 ? Object.values(value).flatMap((member) => textsIn(member, depth + 1)) : [];
}

/** A tile's name may be in any of several places. One that means something to us is better than the first. */
function nameOf(tile: Tile): string | undefined {
  const stated = propertyOf(tile.properties, /^(terrain|biome)$/i);
  if (stated) return stated;
  const fromProperties = tile.properties.flatMap(({ value }) => textsIn(value));
  const names = [tile.type, tile.class, ...fromProperties, stemOf(tile.image)].map((name) => name.trim());
  return names.find(guessTerrain) ?? names.find(guessPlaceKind) ?? names.find(Boolean);
}

function loadTileset(source: string, sketch: Sketch, options: ImportOptions): TiledTileset | undefined {
  const bytes = within(`tileset ${quote(source)}`, () => options.findTileset?.(source));
  if (!bytes) {
    sketch.remark('Tilesets were not found, so their tiles go by number', quote(baseName(source)));
    return undefined;
  }
  return within(`tileset ${quote(source)}`, () => {
    checkFileSize(bytes.length);
    return parseTileset(new TextDecoder().decode(bytes));
  });
}

/** Gives the name of the tile with a global id, or "tile 12" where it has none. */
export function tileNamer(map: TiledMap, sketch: Sketch, options: ImportOptions): (gid: number) => string {
  const loaded = new Map<string, TiledTileset | undefined>();
  const tilesets = map.tilesets
    .map((entry, index) => {
      const { source, firstgid } = entry;
      if (source && !loaded.has(source)) loaded.set(source, loadTileset(source, sketch, options));
      return { firstgid, tiles: (source ? loaded.get(source) : embeddedTileset(entry, index))?.tiles ?? [] };
    })
    .sort((a, b) => b.firstgid - a.firstgid);

  const names = new Map<number, string>();
  return (gid) => {
    let name = names.get(gid);
    if (name === undefined) {
      const tileset = tilesets.find(({ firstgid }) => firstgid <= gid);
      if (!tileset && tilesets.length > 0) throw new InputError(`tile ${gid} is in no tileset.`);
      const tile = tileset?.tiles.find(({ id }) => id === gid - tileset.firstgid);
      name = (tile && nameOf(tile)) ?? `tile ${gid}`;
      names.set(gid, name);
    }
    return name;
  };
}
