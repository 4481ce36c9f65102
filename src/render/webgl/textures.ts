import { GLYPH_SIZE, type Glyph, jitter } from '../../atlas/symbols/glyph.ts';
import { SHOOT_GLYPH } from '../../atlas/symbols/markers.ts';

import { canvasContext, drawGlyph } from '../glyphs.ts';

/** The side of the pattern's tile, in texels; it is shown at about half that. */
export const TILE_TEXELS = 512;
const DOTS_ACROSS = 46;
const SHOOTS_ACROSS = 24;
const DOT: Glyph = [{ d: `M0 0h0.01`, stroke: '#000000', width: GLYPH_SIZE }];

/** Smooth noise that repeats with the tile, `cells` bumps across. */
function addNoise(field: Float32Array, cells: number, weight: number): void {
  const corners = Float32Array.from({ length: cells * cells }, (_, index) => jitter(index, cells) - 0.5);
  const steps = Array.from({ length: TILE_TEXELS }, (_, texel) => {
    const position = (texel * cells) / TILE_TEXELS;
    const part = position % 1;
    return { before: position | 0, after: ((position | 0) + 1) % cells, share: part * part * (3 - 2 * part) };
  });
  steps.forEach((down, row) => {
    const line = corners
      .slice(down.before * cells, (down.before + 1) * cells)
      .map((above, column) => above + (corners[down.after * cells + column] - above) * down.share);
    steps.forEach(({ before, after, share }, column) => {
      field[row * TILE_TEXELS + column] += weight * (line[before] + (line[after] - line[before]) * share);
    });
  });
}

/** The opacity of a glyph strewn over the tile, one to a cell and never across a cell's edge. */
function strew(glyph: Glyph, cells: number, least: number, most: number): (texel: number) => number {
  const context = canvasContext(TILE_TEXELS, TILE_TEXELS);
  const cell = TILE_TEXELS / cells;
  for (let index = 0; index < cells * cells; index++) {
    const size = cell * (least + (most - least) * jitter(index, 1));
    const place = (line: number, salt: number): number =>
      (line + 0.5) * cell + (jitter(index, salt) - 0.5) * (cell - size);
    drawGlyph(context, glyph, place(index % cells, 2), place(Math.floor(index / cells), 3), size);
  }
  const { data } = context.getImageData(0, 0, TILE_TEXELS, TILE_TEXELS);
  return (texel) => data[4 * texel + 3];
}

/** Four patterns in one repeating tile: clouds, stipple, shoots, and how green the ground must be for each shoot. */
export function bakePatterns(): Uint8Array {
  const clouds = new Float32Array(TILE_TEXELS * TILE_TEXELS).fill(0.5);
  for (let cells = 5, weight = 0.55; cells < 200; cells = 2 * cells + 1, weight *= 0.62)
    addNoise(clouds, cells, weight);
  const dots = strew(DOT, DOTS_ACROSS, 0.16, 0.34);
  const shoots = strew(SHOOT_GLYPH, SHOOTS_ACROSS, 0.5, 0.74);
  const cellOf = (texel: number): number => Math.floor((texel * SHOOTS_ACROSS) / TILE_TEXELS);
  const bytes = new Uint8ClampedArray(4 * clouds.length);
  clouds.forEach((cloud, texel) => {
    bytes[4 * texel] = 255 * (cloud + 0.34 * (jitter(texel) - 0.5));
    bytes[4 * texel + 1] = dots(texel);
    bytes[4 * texel + 2] = shoots(texel);
    bytes[4 * texel + 3] = 255 * jitter(cellOf(texel % TILE_TEXELS), cellOf(texel / TILE_TEXELS));
  });
  return new Uint8Array(bytes.buffer);
}
