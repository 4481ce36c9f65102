import { distance } from 'fastest-levenshtein';
import type { PlaceKind } from '../../world/map.ts';
import { TERRAINS, type Terrain } from '../../world/terrain.ts';
import type { TerrainChoice } from './source.ts';

/** What our own exports mark besides terrain. */
export const SCAR_WORDS = ['ash', 'defiled', 'regrowing', 'dead-soil'] as const;
export const SCAR_LAYER_CLASS = 'ashmap-scars';
export const SECRET_WORD = 'secret';
export const SCARS_LEFT_OUT = 'Scars are not imported; their hexes keep the terrain shown';

/** The first row that fits wins: relief before plants, plants before bare ground, and colours last. `a+b` needs both. */
const TERRAIN_WORDS: readonly [Terrain, string][] = [
  ['silt', 'silt dust+sink dust+sea'],
  ['obsidian', 'obsidian lava glass basalt magma'],
  ['oasis', 'oasis oases'],
  ['salt-flats', 'salt+flat salt+pan salt+plain salt+desert saltflat playa alkali'],
  ['mountains', 'mountain peak volcano volcanic alpine ridge mt mtn'],
  ['mudflats', 'mud mudflat marsh swamp wetland bog fen mire moor mangrove delta'],
  ['scrub-plains', 'dead+forest cactus'],
  ['forest', 'forest rainforest jungle wood woodland tree fir pine taiga grove evergreen deciduous'],
  ['rocky-badlands', 'badland canyon mesa cliff crag broken ravine'],
  ['boulder-fields', 'boulder rubble scree'],
  ['verdant-belt', 'verdant farm farmland field cultivated orchard meadow pasture garden crop'],
  ['scrub-plains', 'scrub scrubland shrub shrubland bush brush brushland grass grassland grassy grazing savanna'],
  ['scrub-plains', 'savannah steppe prairie heath veldt'],
  ['rocky-badlands', 'hill hilly foothill highland'],
  ['stony-barrens', 'stony rocky barren tundra gravel cold+desert'],
  ['salt-flats', 'salt glacier ice snow snowfield'],
  ['sandy-wastes', 'sand sandy dune desert erg beach waste wasteland'],
  ['water', 'water sea ocean lake marine river pond bay reef shoal kelp coast'],
  ['scrub-plains', 'plain'],
  ['stony-barrens', 'rock stone dirt dead'],
  ['sandy-wastes', 'dust yellow'],
  ['mudflats', 'blue+green grey gray'],
  ['forest', 'dark+green'],
  ['scrub-plains', 'light+green light+soil'],
  ['verdant-belt', 'green soil'],
  ['water', 'blue'],
  ['mountains', 'white'],
];

const PLACE_WORDS: readonly [PlaceKind, string][] = [
  ['ruin', 'ruin ruined necropolis necropolises'],
  ['city', 'city capital metropolis large+town'],
  ['village', 'village town thorp hamlet settlement house camp'],
  ['fort', 'fort fortress keep castle tower citadel outpost stronghold'],
  ['grove', 'grove druid sacred+forest'],
  ['oasis', 'oasis well spring water+source'],
  ['site', 'site shrine cave temple church cathedral pyramid mine dungeon lair tomb monument inn law chaos'],
];

/** "darkGreen_hill2" gives dark, green and hill. */
function wordsOf(name: string): string[] {
  const spaced = name.slice(0, 200).replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2');
  return spaced.toLowerCase().match(/\p{L}+/gu) ?? [];
}

/** The form in which two spellings of a name are the same. A nameless "tile 12" also goes by its number. */
export const nameKey = (name: string): string =>
  name
    .normalize()
    .toLowerCase()
    .replace(/^tile (?=\d+$)|[\s_,./()-]+/g, '') || name;

const isForm = (word: string, known: string): boolean =>
  word === known || word === `${known}s` || word === `${known}es`;
const isSlip = (word: string, known: string): boolean =>
  isForm(word, known) || (known.length > 5 && word[0] === known[0] && distance(word.replace(/s$/, ''), known) <= 1);

function lookUp<T>(table: readonly [T, string][], name: string, fits = isForm): T | undefined {
  const words = wordsOf(name);
  const has = (known: string): boolean => words.some((word) => fits(word, known));
  return table.find(([, phrases]) => phrases.split(' ').some((phrase) => phrase.split('+').every(has)))?.[0];
}

/** Our terrain for another tool's name. In a list such as "Sandy Desert, Coast" the first part that fits decides. */
export function guessTerrain(name: string): TerrainChoice | undefined {
  // Worldographer puts the name of the icon set first.
  const bare = name.replace(/^(classic|isometric|iso)[^/]*\//i, '');
  if (/^(blank|none|void)$/.test(nameKey(bare))) return 'none';
  const parts = bare.split(/[,;/]/, 8);
  const ours = (part: string): Terrain | undefined => TERRAINS.find((terrain) => nameKey(terrain) === nameKey(part));
  const guesses = parts.map((part) => ours(part) ?? lookUp(TERRAIN_WORDS, part));
  return guesses.find(Boolean) ?? lookUp(TERRAIN_WORDS, bare, isSlip);
}

export const guessPlaceKind = (name: string): PlaceKind | undefined => lookUp(PLACE_WORDS, name);

export const isRoadName = (name: string): boolean =>
  lookUp([[true, 'road trail path track highway route street caravan']], name) ?? false;

export const isSecretName = (name: string): boolean => lookUp([[true, 'secret gm dm hidden']], name) ?? false;
