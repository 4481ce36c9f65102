import { PALETTE } from '../palette.ts';
import { type Glyph, jitter, type Mark, oval, path } from '../symbols/glyph.ts';
import { pattern, type Sheet } from './sheet.ts';
import { drawGlyph, group, precise } from './svg.ts';

const TILE = 36;

/** Spots in staggered rows, each a little out of place. */
function scattered(perSide: number, stray: number, draw: (x: number, y: number, chance: number) => string): string {
  const step = TILE / perSide;
  const spots = Array.from({ length: perSide * perSide }, (_, spot) => {
    const row = Math.floor(spot / perSide);
    const x = (spot % perSide) + (row % 2 ? 0.72 : 0.28) + stray * (jitter(spot, 1) - 0.5);
    return draw(x * step, (row + 0.5 + stray * (jitter(spot, 2) - 0.5)) * step, jitter(spot, 3));
  });
  return spots.join('');
}

const hatching = (step: number): string =>
  Array.from({ length: (2 * TILE) / step + 1 }, (_, line) => `M${line * step + 1} -1l${-TILE - 2} ${TILE + 2}`).join(
    '',
  );

const shoots: Mark = {
  d: scattered(4, 0.16, (x, y) => path`M${x - 1.5} ${y - 1.2}q1.3 .6 1.5 2.8q.2-2.6 1.6-3.4`),
  stroke: PALETTE.shoot,
  width: 0.85,
};

/** Stipple, shoots and hatching tell the states of ground apart where there is no colour. */
const TEXTURES = {
  ash: [
    { d: scattered(6, 0.4, (x, y, chance) => oval(x, y, 0.25 + chance * 0.4)), fill: PALETTE.ashFleck, opacity: 0.6 },
  ],
  bare: [{ d: scattered(8, 0.3, (x, y, chance) => oval(x, y, 0.5 + chance * 0.25)), fill: PALETTE.bareMark }],
  shoots: [shoots],
  'old-shoots': [{ ...shoots, opacity: 0.45 }],
  dead: [{ d: hatching(6), stroke: PALETTE.deadMark, width: 0.8 }],
} satisfies Record<string, Glyph>;

/** A fill for page pixels. Tiles are whole pixels wide, to stay crisp, and fixed to the ground, to match across windows. */
export function texture(sheet: Sheet, name: keyof typeof TEXTURES): string {
  const size = Math.round(TILE * sheet.pen);
  const tile = { x: Math.round(sheet.originX % size), y: Math.round(sheet.originY % size), width: size, height: size };
  const setting = { transform: `scale(${precise(size / TILE)})`, fill: 'none', 'stroke-linecap': 'round' };
  return pattern(sheet, name, tile, group(setting, drawGlyph(TEXTURES[name])));
}
