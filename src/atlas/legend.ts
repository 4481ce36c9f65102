import { PLACE_KINDS } from '../world/map.ts';
import { FERTILITIES, TERRAINS, titleOf } from '../world/terrain.ts';
import { PATHS } from '../world/wizard.ts';
import type { Colour } from './colour.ts';
import { LAYER_TITLES, type LayerId, RAMPS, type Ramp } from './layers.ts';
import { FERTILITY_COLOURS, PALETTE, TERRAIN_COLOURS } from './palette.ts';
import { type Glyph, type Mark, oval } from './symbols/glyph.ts';
import { GREAT_TREE_GLYPH, PLACE_GLYPHS, SMALL_SCAR_GLYPH, WIZARD_GLYPHS } from './symbols/markers.ts';
import { TERRAIN_GLYPHS } from './symbols/terrain.ts';

export interface LegendEntry {
  /** A terrain, class, place kind or path, or a word of its own. */
  readonly id: string;
  readonly label: string;
  /** The whole swatch, background and all. */
  readonly glyph: Glyph;
}

export interface LegendSection {
  readonly title: string;
  readonly ramp?: Ramp;
  readonly entries: readonly LegendEntry[];
}

const tile = (fill: Colour): Mark => ({ d: 'M-48-48h96v96h-96z', fill, stroke: PALETTE.faintInk, width: 3 });
const disc = (fill: Colour): Mark => ({ d: oval(0, 0, 46), fill, stroke: PALETTE.bareMark, width: 3 });
const entry = (id: string, glyph: Glyph, label: string = titleOf(id)): LegendEntry => ({ id, label, glyph });

export function layerLegend(layer: LayerId | 'difference'): LegendSection {
  const title = LAYER_TITLES[layer];
  if (layer === 'terrain') {
    const entries = TERRAINS.map((id, code) => entry(id, [tile(TERRAIN_COLOURS[id]), ...TERRAIN_GLYPHS[code][0]]));
    return { title, entries };
  }
  if (layer === 'fertility') {
    return { title, entries: FERTILITIES.map((id, code) => entry(id, [tile(FERTILITY_COLOURS[code])])) };
  }
  return { title, ramp: RAMPS[layer], entries: [] };
}

const STIPPLE = [-22, -14, 0, -26, 22, -12, -2, 0, -24, 14, 20, 14, 0, 26];
const stipple = STIPPLE.flatMap((x, index) => (index % 2 ? [] : oval(x, STIPPLE[index + 1], 4))).join('');
const sprout = (x: number, y: number): string => `M${x - 9} ${y - 13}l9 13l9-13`;

const FADING = [-22, 0, 22].map((x) => ({ d: `M${x}-46H46V46H${x}z`, fill: PALETTE.dust, opacity: 0.5 }));

export const SCAR_LEGEND: LegendSection = {
  title: 'Defiling',
  entries: [
    entry('ash', [disc(PALETTE.ash)], 'Fresh ash'),
    entry('defiled', [disc(PALETTE.bare), { d: stipple, fill: PALETTE.bareMark }], 'Defiled: nothing grows'),
    entry('regrowing', [
      disc(PALETTE.fallow),
      { d: sprout(-18, 2) + sprout(16, -10) + sprout(6, 28), stroke: PALETTE.shoot, width: 7 },
    ]),
    entry(
      'dead',
      [disc(PALETTE.dead), { d: 'M-43 11L11-43M-31 31L31-31M-11 43L43-11', stroke: PALETTE.deadMark, width: 5 }],
      'Dead for good',
    ),
    entry('worn', [tile(TERRAIN_COLOURS['verdant-belt']), ...FADING], 'Faded: plants or soil lost'),
    entry('small-scars', SMALL_SCAR_GLYPH, 'Scars too small to see'),
    entry('great-trees', GREAT_TREE_GLYPH, 'Great trees still standing'),
  ],
};

export const PLACE_LEGEND: LegendSection = {
  title: 'Places',
  entries: [
    ...PLACE_KINDS.map((kind) => entry(kind, PLACE_GLYPHS[kind])),
    entry('road', [{ d: 'M-46 16Q-20-22 0 0T46-16', stroke: PALETTE.road, width: 8 }]),
  ],
};

export const WIZARD_LEGEND: LegendSection = {
  title: 'Wizards',
  entries: PATHS.map((path) => entry(path, WIZARD_GLYPHS[path])),
};

export const UNEXPLORED_ENTRY: LegendEntry = entry('unexplored', [tile(PALETTE.unexplored)]);
