import { InputError, within } from '../../world/input-error.ts';
import { checkFileSize } from '../../world/limits.ts';
import { readAzgaar } from './azgaar.ts';
import { baseName, extensionOf, FORMATS, type FormatId, stemOf } from './extensions.ts';
import { finishSketch } from './finish.ts';
import { readHexKey } from './hex-key.ts';
import type { Sketch } from './sketch.ts';
import type { ImportedMap, ImportOptions, SourceFile } from './source.ts';
import { readTextMapper } from './text-mapper.ts';
import { readTiled } from './tiled.ts';
import { readWorldographer } from './worldographer.ts';

interface Importer {
  readonly id: FormatId;
  /** Tells this format's files from others with the same extension, or with none. */
  readonly mark: RegExp;
  readonly read: (bytes: Uint8Array, options: ImportOptions) => Sketch;
}

const textOf = (bytes: Uint8Array): string => new TextDecoder().decode(bytes);
const fromText =
  (read: (text: string, options: ImportOptions) => Sketch): Importer['read'] =>
  (bytes, options) =>
    read(textOf(bytes), options);

/** In the order in which marks are tried. */
const IMPORTERS: readonly Importer[] = [
  {
    id: 'azgaar',
    mark: /^\s*\{[\s\S]*("(pack|mapCoordinates|mapName)"\s*:|"FeatureCollection")/,
    read: fromText(readAzgaar),
  },
  {
    id: 'tiled',
    mark: /^\s*[{<][\s\S]*\b(tilewidth|tileheight|tiledversion|hexsidelength)\b/,
    read: fromText(readTiled),
  },
  { id: 'worldographer', mark: /^\p{Cc}\uFFFD\p{Cc}/u, read: readWorldographer },
  {
    id: 'hex-key',
    mark: /^(?!#|-?\d)(?=.{0,200}hex)(?=.{0,200}(terrain|biome)).{0,200}[,;\t|]/im,
    read: fromText(readHexKey),
  },
  { id: 'text-mapper', mark: /^-?\d\d[-.\d]{2,14}[ \t]+[a-z]/im, read: fromText(readTextMapper) },
];

/** Files that people bring by mistake, with what to bring. */
const NEAR_MISSES: readonly [RegExp, string][] = [
  [/^\.(xlsx?|ods|numbers)$/, 'a spreadsheet must be saved as CSV first.'],
  [/^\.map$/, 'this may be Azgaar\'s own save; open it there, and export the "full" JSON.'],
  [/^\.hxm$/, 'a Hexographer map must be opened in Worldographer and saved as .wxx first.'],
  [/^\.ashmap$/, 'this is a saved Ashmap world; open it, with no need to import it.'],
  [/^\.ts[xj]$/, 'this is a Tiled tileset; give the map that uses it.'],
];

const extensionsOf = (importer: Importer): readonly string[] => FORMATS[importer.id].extensions;

/** "Tiled (.tmx, .tmj)" and so on. */
export const describeImporters = (): string[] =>
  IMPORTERS.map((importer) => `${FORMATS[importer.id].title} (${extensionsOf(importer).join(', ')})`);

function importerFor({ name, bytes }: SourceFile): Importer {
  const extension = extensionOf(name);
  const named = IMPORTERS.filter((importer) => extensionsOf(importer).includes(extension));
  if (named.length === 1) return named[0];
  const advice = NEAR_MISSES.find(([extensions]) => extensions.test(extension))?.[1];
  if (advice) throw new InputError(advice);
  const text = textOf(bytes);
  const marked = (named.length > 0 ? named : IMPORTERS).find(({ mark }) => mark.test(text));
  if (marked) return marked;
  if (text.includes('"ashmap-scenario"'))
    throw new InputError('this is an Ashmap scenario; open it, with no need to import it.');
  if (extension === '.txt') return named[named.length - 1];
  throw new InputError(`not a map that can be imported. Those are: ${describeImporters().join('; ')}.`);
}

/** Reads another tool's map. A wrong or damaged file throws an InputError that begins with its name. */
export function importMap(file: SourceFile, options: ImportOptions = {}): ImportedMap {
  return within(file.name, () => {
    checkFileSize(file.bytes.length);
    if (file.bytes.length === 0) throw new InputError('the file is empty.');
    const importer = importerFor(file);
    const sketch = importer.read(file.bytes, options);
    const { map, guesses } = finishSketch(sketch, options.terrainMap ?? {});
    const name = sketch.title || stemOf(file.name) || 'Untitled';
    return { format: importer.id, name, map, guesses, notUnderstood: sketch.remarks() };
  });
}

function isTileset({ name, bytes }: SourceFile): boolean {
  if (/^\.(json|xml)$/.test(extensionOf(name))) return !/"(layers|pack|features)"\s*:|<map\s/.test(textOf(bytes));
  return /^\.ts[xj]$/.test(extensionOf(name));
}

/** Imports the one map among files that were chosen together; the others are its tilesets and their pictures. */
export function importFiles(files: readonly SourceFile[], options: ImportOptions = {}): ImportedMap {
  const maps = files.filter((file) => !isTileset(file) && !/^\.(png|jpe?g|webp)$/.test(extensionOf(file.name)));
  if (maps.length > 1) {
    const names = maps.map(({ name }) => name).join(', ');
    throw new InputError(`${names}: choose one map at a time, with any tilesets that it uses.`);
  }
  const findTileset = (path: string): Uint8Array | undefined =>
    files.find(({ name }) => baseName(name).toLowerCase() === baseName(path).toLowerCase())?.bytes;
  return importMap(maps[0] ?? files[0], { findTileset, ...options });
}
