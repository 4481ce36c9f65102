import { GLYPH_SIZE, type Glyph } from '../atlas/symbols/glyph.ts';
import type { Frame } from './frame.ts';

export function canvasContext(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  // Kept in memory: a canvas on a software GPU draws paths many times more slowly.
  return canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
}

/** Draws a glyph so that its box is `size` wide around a point. */
export function drawGlyph(context: CanvasRenderingContext2D, glyph: Glyph, x: number, y: number, size: number): void {
  context.save();
  context.translate(x, y);
  context.scale(size / GLYPH_SIZE, size / GLYPH_SIZE);
  context.lineCap = 'round';
  context.lineJoin = 'round';
  for (const { d, fill, stroke, width = 1, opacity = 1 } of glyph) {
    const path = new Path2D(d);
    context.globalAlpha = opacity;
    if (fill) {
      context.fillStyle = fill;
      context.fill(path);
    }
    if (stroke) {
      context.strokeStyle = stroke;
      context.lineWidth = width;
      context.stroke(path);
    }
  }
  context.restore();
}

/** Halos and strokes may reach a little past a glyph's box. */
const STAMP_ROOM = 1.25;
const stamps = new WeakMap<Glyph, Map<number, HTMLCanvasElement>>();

/** A glyph drawn once at a whole number of device pixels, for copying many times. */
export function stampOf(glyph: Glyph, devicePx: number): HTMLCanvasElement {
  const size = Math.max(1, Math.round(devicePx));
  const sizes = stamps.get(glyph) ?? new Map<number, HTMLCanvasElement>();
  stamps.set(glyph, sizes);
  let stamp = sizes.get(size);
  if (!stamp) {
    const side = 2 * Math.ceil((size * STAMP_ROOM) / 2);
    const context = canvasContext(side, side);
    drawGlyph(context, glyph, side / 2, side / 2, size);
    stamp = context.canvas;
    sizes.set(size, stamp);
  }
  return stamp;
}

/** Gives a canvas a pixel for each of the screen's, and CSS pixels for its units. */
export function fitCanvas(context: CanvasRenderingContext2D, { camera, pixelRatio }: Frame): void {
  const [width, height] = [camera.width, camera.height].map((side) => Math.round(side * pixelRatio));
  if (context.canvas.width !== width || context.canvas.height !== height)
    Object.assign(context.canvas, { width, height });
  context.setTransform(width / camera.width, 0, 0, height / camera.height, 0, 0);
}
