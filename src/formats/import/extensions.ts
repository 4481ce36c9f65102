/** Apart from the list of importers, so that the app can know a map by its name without loading them. */
export const EXTENSIONS_BY_FORMAT = {
  azgaar: ['.json', '.geojson'],
  tiled: ['.tmx', '.tmj', '.json', '.xml'],
  worldographer: ['.wxx'],
  'hex-key': ['.csv', '.tsv', '.txt'],
  'text-mapper': ['.txt'],
} as const;

export const TILESET_EXTENSIONS: readonly string[] = ['.tsx', '.tsj', '.json', '.xml'];

export const IMPORT_EXTENSIONS: readonly string[] = [
  ...new Set([...Object.values(EXTENSIONS_BY_FORMAT).flat(), ...TILESET_EXTENSIONS]),
];

export const baseName = (path: string): string => path.split(/[\\/]/).at(-1) ?? '';
export const extensionOf = (path: string): string => /\.[^.]*$/.exec(baseName(path))?.[0].toLowerCase() ?? '';
export const stemOf = (path: string): string => baseName(path).replace(/\.[^.]*$/, '');
