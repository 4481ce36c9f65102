import { alongRamp, type Colour, channelsOf } from '../../atlas/colour.ts';
import { livingCover, RAMPS, wornColour } from '../../atlas/layers.ts';
import { FERTILITY_COLOURS, PALETTE } from '../../atlas/palette.ts';
import { HIDDEN } from '../../world/map.ts';
import { HOLE, isSea, TERRAINS } from '../../world/terrain.ts';
import type { MapView } from '../../world/view.ts';
import type { Layers } from '../display-types.ts';
import { isVeiled } from '../veil.ts';
import { LEVEL_SHADE, shadesOf } from './shades.ts';

/** Hexes lie in the texture by index, in rows of this many, so that a map of any shape fits any GPU. */
export const TEXELS_ACROSS_BITS = 11;
/** The bits of a texel's second word, above its shade and its terrain (a byte each). */
export const FLAGS = { sea: 1 << 16, onMap: 1 << 17, ground: 1 << 18, scarrable: 1 << 19, dead: 1 << 20 } as const;

const LEVELS = 128;

function packed(colour: Colour): number {
  const [red, green, blue] = channelsOf(colour);
  return red | (green << 8) | (blue << 16);
}

const tableOf = (colourAt: (share: number) => Colour): Uint32Array =>
  Uint32Array.from({ length: LEVELS + 1 }, (_, level) => packed(colourAt(level / LEVELS)));
const levelOf = (share: number): number => (share * LEVELS + 0.5) | 0;

// Mixing a colour for each of a million hexes would take seconds.
const WORN = TERRAINS.map((_, terrain) => tableOf((cover) => wornColour(terrain, cover)));
const CLASSES = FERTILITY_COLOURS.map(packed);
const [COVER, SOIL, DIFFERENCE] = [RAMPS.cover, RAMPS.soil, RAMPS.difference].map(({ stops }) =>
  tableOf((share) => alongRamp(stops, share)),
);
const [PAPER, UNEXPLORED] = [PALETTE.paper, PALETTE.unexplored].map(packed);

function colouring({ land }: MapView, { base, before, scars }: Layers): (hex: number) => number {
  if (base === 'fertility') return (hex) => CLASSES[land.fertility[hex]];
  if (base === 'cover') return (hex) => COVER[levelOf(land.cover[hex])];
  if (base === 'soil') return (hex) => SOIL[levelOf(land.soil[hex])];
  if (base === 'terrain')
    return (hex) => WORN[land.terrain[hex]][levelOf(scars ? livingCover(land, hex) : land.cover[hex])];
  const earlier = before?.cover.length === land.cover.length ? before.cover : land.cover;
  return (hex) => DIFFERENCE[levelOf((1 + land.cover[hex] - earlier[hex]) / 2)];
}

/** Two words a hex: its colour, then what else the shaders need. One more texel stands for all that is off the map. */
export class HexTexels {
  readonly count: number;
  readonly width = 1 << TEXELS_ACROSS_BITS;
  readonly height: number;
  readonly words: Int32Array;

  constructor(count: number) {
    this.count = count;
    this.height = Math.ceil((count + 1) / this.width);
    this.words = new Int32Array(2 * this.width * this.height);
    this.words.set([PAPER, LEVEL_SHADE], 2 * count);
  }

  /** Returns whether any hex changed colour, and whether any changed in another way. */
  fill(view: MapView, layers: Layers): { recoloured: boolean; reshaped: boolean } {
    const { words, count } = this;
    const { terrain, soil } = view.land;
    const deadSoil = layers.base === 'terrain' && layers.scars ? view.deadSoil : 0;
    const shades = shadesOf(view.map);
    const colourOf = colouring(view, layers);
    let [recoloured, reshaped] = [0, 0];
    for (let hex = 0; hex < count; hex++) {
      const code = terrain[hex];
      let colour = PAPER;
      let rest = LEVEL_SHADE;
      if (code !== HOLE) {
        colour = colourOf(hex);
        rest = shades[hex] | (code << 8) | FLAGS.onMap | FLAGS.ground;
        if (isSea(code)) rest |= FLAGS.sea;
        else if (soil[hex] < deadSoil) rest |= FLAGS.dead;
        if (!isVeiled(view, hex)) rest |= FLAGS.scarrable;
      } else if (view.map.visibility[hex] === HIDDEN) {
        colour = UNEXPLORED;
        rest |= FLAGS.onMap;
      }
      recoloured |= words[2 * hex] ^ colour;
      reshaped |= words[2 * hex + 1] ^ rest;
      words[2 * hex] = colour;
      words[2 * hex + 1] = rest;
    }
    return { recoloured: recoloured !== 0, reshaped: reshaped !== 0 };
  }
}
