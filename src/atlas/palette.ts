import type { Terrain } from '../world/terrain.ts';
import type { Path } from '../world/wizard.ts';
import type { Colour } from './colour.ts';

/** Sun-bleached ochre, rust and bone. Green is rare, and nothing is darker than ash. */
export const PALETTE = {
  paper: '#f4ead2',
  /** Hexes that the players have not explored. */
  unexplored: '#e9dcbc',
  ink: '#3f2a1c',
  faintInk: '#7a5f45',
  rust: '#9c3d1e',
  bone: '#fbf4e0',
  grid: '#5c4026',
  coast: '#5d4c3d',
  road: '#7d3018',
  /** The names of regions. */
  region: '#5a2412',
  /** Relief: slopes facing the north-west light, and those facing away. */
  sunlight: '#fff6dc',
  shadow: '#5a2e22',
  ash: '#151213',
  ashFleck: '#8a8582',
  plume: '#2b2627',
  /** Defiled ground once the ash has blown off, and its stipple and growth rings. */
  bare: '#675d58',
  bareMark: '#372f2e',
  /** Ground on the first day after its dead year, and as its plants come back. */
  fallow: '#a9a686',
  regrown: '#9db36c',
  shoot: '#2f6a22',
  /** What land fades towards as it loses its plants. */
  dust: '#e0c59a',
  /** Dead for good, and its hatching. */
  dead: '#e2dcd4',
  deadMark: '#6b585c',
  /** The pulse of a preserver's draw. */
  preserving: '#58c2a4',
} as const satisfies Record<string, Colour>;

export const TERRAIN_COLOURS: Readonly<Record<Terrain, Colour>> = {
  forest: '#6f9156',
  'verdant-belt': '#a9ba72',
  oasis: '#8fb47a',
  mudflats: '#a9a37a',
  'scrub-plains': '#cfc583',
  'stony-barrens': '#e2bf8d',
  'rocky-badlands': '#d59d72',
  mountains: '#c29470',
  'sandy-wastes': '#f1daa0',
  'boulder-fields': '#c9ab88',
  'salt-flats': '#f6efdd',
  silt: '#dcd5c6',
  water: '#8ab9b9',
  obsidian: '#94888f',
};

export const PATH_COLOURS: Readonly<Record<Path, Colour>> = {
  preserver: '#17766c',
  tainted: '#e09a1c',
  defiler: '#b3201c',
};

/** In the order of FERTILITIES. Each is lighter than the last, but for lifeless ground. */
export const FERTILITY_COLOURS: readonly Colour[] = ['#3f7549', '#7ba35a', '#bcc474', '#e5cd92', '#f5ead0', '#94888f'];
