import { isSea, TERRAINS } from '../world/terrain.ts';
import type { LandLayers } from '../world/view.ts';
import { type Colour, clampShare, mix } from './colour.ts';
import { PALETTE, TERRAIN_COLOURS } from './palette.ts';

export const LAYER_IDS = ['terrain', 'fertility', 'cover', 'soil'] as const;
export type LayerId = (typeof LAYER_IDS)[number];
type RampId = 'cover' | 'soil' | 'difference';

export const LAYER_TITLES: Readonly<Record<LayerId | 'difference', string>> = {
  terrain: 'Terrain',
  fertility: 'Fertility class',
  cover: 'Plant cover',
  soil: 'Soil',
  difference: 'Change in plant cover',
};

export interface Ramp {
  /** Evenly spaced, from the least value to the greatest. */
  readonly stops: readonly Colour[];
  /** Evenly spaced too, for the legend. */
  readonly ticks: readonly string[];
}

/** Cover and soil run from 0 to 1, and a difference in cover from -1 to 1. */
export const RAMPS: Readonly<Record<RampId, Ramp>> = {
  cover: { stops: ['#f7eed8', '#e8d195', '#c2bf73', '#8ba95f', '#55864f'], ticks: ['0%', '50%', '100% of native'] },
  soil: { stops: ['#f7f3ee', '#ece0c6', '#e0c595', '#cfa56d', '#b8864f'], ticks: ['0%', '50%', '100% left'] },
  difference: { stops: ['#7c2410', '#d98a52', '#f3ecdb', '#7fb8a4', '#15655f'], ticks: ['Lost', 'Same', 'Gained'] },
};

/** `cover` counts the defiled part as bare. A scar is drawn over that part, so the hex shows the rest. */
export function livingCover(land: LandLayers, hex: number): number {
  const undefiled = 1 - land.defiled[hex];
  return undefiled < 0.01 ? land.soil[hex] : clampShare(land.cover[hex] / undefiled);
}

/** On the terrain layer, ground that has lost all its plants is mixed this far towards PALETTE.dust. */
const WORN_TINT = 0.7;

/** A terrain's colour, faded by the loss of its plants. A sea has none to show. */
export const wornColour = (terrain: number, cover: number): Colour =>
  mix(TERRAIN_COLOURS[TERRAINS[terrain]], PALETTE.dust, isSea(terrain) ? 0 : WORN_TINT * (1 - cover));
