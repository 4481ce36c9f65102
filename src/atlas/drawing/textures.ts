import { PALETTE } from '../palette.ts';
import { WIND } from '../scar-look.ts';
import { type Glyph, jitter, type Mark, path } from '../symbols/glyph.ts';
import { pattern, type Sheet } from './sheet.ts';
import { drawGlyph, group, precise } from './svg.ts';

const TILE = 96;

/** Spots in staggered rows, each a little out of place. Those within `reach` of an edge repeat past the opposite one. */
function scattered(
  perSide: number,
  stray: number,
  reach: number,
  draw: (x: number, y: number, chance: number) => string,
): string {
  const step = TILE / perSide;
  const copies = (at: number): number[] =>
    [at - TILE, at, at + TILE].filter((copy) => copy > -reach && copy < TILE + reach);
  const spots = Array.from({ length: perSide * perSide }, (_, spot) => {
    const row = Math.floor(spot / perSide);
    const across = (spot % perSide) + (row % 2 ? 0.75 : 0.25) + stray * (jitter(spot, perSide) - 0.5);
    const down = row + 0.5 + stray * (jitter(spot, -perSide) - 0.5);
    return copies(across * step).flatMap((x) => copies(down * step).map((y) => draw(x, y, jitter(spot, 99))));
  });
  return spots.flat().join('');
}

/** A dot is a stroke of no length, with round ends. */
const dots = (perSide: number): string => scattered(perSide, 0.9, 1, (x, y) => path`M${x} ${y}h.01`);

/** Lenses that lie along the wind. */
const drifts = (perSide: number, length: number): string =>
  scattered(perSide, 1, length * 1.5, (x, y, chance) => {
    const [dx, dy] = [WIND.x * length * (0.5 + chance), WIND.y * length * (0.5 + chance)];
    return path`M${x - dx} ${y - dy}q${dx * 0.8} ${dy - length * 0.5} ${2 * dx} ${2 * dy}q${-dx * 0.8} ${length * 0.3 - dy} ${-2 * dx} ${-2 * dy}`;
  });

const hatching = (step: number): string =>
  Array.from({ length: (2 * TILE) / step + 1 }, (_, line) => `M${line * step + 4} -4l${-TILE - 8} ${TILE + 8}`).join(
    '',
  );

const shoots: Mark = {
  d: scattered(10, 0.55, 3, (x, y) => path`M${x - 1.5} ${y - 1.2}q1.3 .6 1.5 2.8q.2-2.6 1.6-3.4`),
  stroke: PALETTE.shoot,
  width: 1.05,
};

/** Drifts, stipple, shoots and hatching tell the states of ground apart where there is no colour. */
const TEXTURES = {
  ash: [
    { d: drifts(3, 20), fill: PALETTE.ashFleck, opacity: 0.1 },
    { d: drifts(5, 11), fill: PALETTE.ashFleck, opacity: 0.12 },
    { d: drifts(9, 4.5), fill: PALETTE.ashFleck, opacity: 0.16 },
    { d: dots(14), stroke: PALETTE.ashFleck, width: 0.8, opacity: 0.7 },
  ],
  bare: [
    { d: drifts(4, 15), fill: PALETTE.bone, opacity: 0.06 },
    { d: dots(12), stroke: PALETTE.bareMark, width: 1.5 },
    { d: dots(20), stroke: PALETTE.bareMark, width: 0.9 },
  ],
  shoots: [shoots],
  'old-shoots': [{ ...shoots, opacity: 0.45 }],
  dead: [{ d: hatching(8), stroke: PALETTE.deadMark, width: 0.75 }],
  unexplored: [
    { d: drifts(2, 26) + drifts(3, 13), fill: PALETTE.faintInk, opacity: 0.05 },
    { d: dots(9), stroke: PALETTE.faintInk, width: 0.9, opacity: 0.3 },
  ],
} satisfies Record<string, Glyph>;

/** Tiles are whole pixels wide, to stay crisp, and fixed to the ground, to match across windows. */
export function texture(sheet: Sheet, name: keyof typeof TEXTURES): string {
  const size = Math.round(TILE * sheet.pen);
  const tile = { x: Math.round(sheet.originX % size), y: Math.round(sheet.originY % size), width: size, height: size };
  const setting = { transform: `scale(${precise(size / TILE)})`, fill: 'none', 'stroke-linecap': 'round' };
  return pattern(sheet, name, tile, group(setting, drawGlyph(TEXTURES[name])));
}
