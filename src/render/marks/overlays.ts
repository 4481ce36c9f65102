import { PALETTE } from '../../atlas/palette.ts';
import type { Point } from '../../hex/grid.ts';
import type { Overlay } from '../display-types.ts';
import { nearPartOfCircle } from './clipping.ts';
import { drawHexSet } from './hex-sets.ts';
import { type Easel, fontOf, isOnScreen, strokeCased, traceLine } from './pen.ts';

const LEAST_RADIUS_PX = 5;
const MARKER_RADIUS_PX = 11;
const LINE_PX = 2.2;
const DASHES = [7, 7];
const CAPTION = { sizePx: 15, heightPx: 23, paddingPx: 8 };

/** Words on a tab above a point, kept on screen. */
function drawCaption(easel: Easel, text: string | undefined, above: Point): void {
  const { context, camera } = easel;
  if (!text || !isOnScreen(easel, above, 40)) return;
  context.font = fontOf({ face: 'bold' }, CAPTION.sizePx);
  const width = context.measureText(text).width + 2 * CAPTION.paddingPx;
  const left = Math.max(2, Math.min(camera.width - width - 2, above.x - width / 2));
  const top = Math.max(2, above.y - CAPTION.heightPx - 7);
  context.beginPath();
  context.roundRect(left, top, width, CAPTION.heightPx, 5);
  context.fillStyle = PALETTE.ink;
  context.fill();
  context.fillStyle = PALETTE.bone;
  context.fillText(text, left + width / 2, top + CAPTION.heightPx / 2);
}

function ringAround({ x, y }: Point, radiusPx: number): Path2D {
  const path = new Path2D();
  path.arc(x, y, radiusPx, 0, 2 * Math.PI);
  return path;
}

/** A ring with four ticks, which leaves what it marks in view. */
export function drawMarker({ context }: Easel, at: Point, colour: string): void {
  const path = ringAround(at, MARKER_RADIUS_PX);
  for (const [east, south] of [
    [1, 0],
    [0, 1],
    [-1, 0],
    [0, -1],
  ]) {
    path.moveTo(at.x + east * MARKER_RADIUS_PX, at.y + south * MARKER_RADIUS_PX);
    path.lineTo(at.x + east * (MARKER_RADIUS_PX + 5), at.y + south * (MARKER_RADIUS_PX + 5));
  }
  strokeCased(context, path, colour, LINE_PX);
}

function strokeOverlay(
  { context }: Easel,
  path: Path2D,
  { colour, dashed }: { colour: string; dashed?: boolean },
): void {
  context.setLineDash(dashed ? DASHES : []);
  strokeCased(context, path, colour, LINE_PX);
  context.setLineDash([]);
}

function drawCircle(easel: Easel, circle: Extract<Overlay, { kind: 'circle' }>): void {
  const { context, camera } = easel;
  const centre = camera.toScreen(circle);
  const radiusPx = Math.max(LEAST_RADIUS_PX, circle.radiusFt / camera.feetPerPixel);
  if (!isOnScreen(easel, centre, radiusPx + 10)) return;
  const reachPx = Math.hypot(camera.width, camera.height) / 2 + 20;
  const middle = { x: camera.width / 2, y: camera.height / 2 };
  const isVast = radiusPx > 4 * reachPx;
  const path = isVast ? new Path2D() : ringAround(centre, radiusPx);
  if (isVast) for (const { x, y } of nearPartOfCircle(centre, radiusPx, middle, reachPx)) path.lineTo(x, y);
  context.globalAlpha = 0.14;
  context.fillStyle = circle.colour;
  context.fill(path);
  strokeOverlay(easel, path, circle);
  drawCaption(easel, circle.text, { x: centre.x, y: centre.y - radiusPx });
}

function drawLine(easel: Easel, line: Extract<Overlay, { kind: 'line' }>): void {
  const pixels = line.points.map((point) => easel.camera.toScreen(point));
  if (pixels.length === 0) return;
  const path = new Path2D();
  traceLine(easel, path, pixels);
  strokeOverlay(easel, path, line);
  const ends = [pixels[0], pixels[pixels.length - 1]];
  for (const end of ends)
    if (isOnScreen(easel, end, 10)) strokeCased(easel.context, ringAround(end, 2), line.colour, 4);
  drawCaption(easel, line.text, ends[1]);
}

export function drawOverlay(easel: Easel, overlay: Overlay): void {
  if (overlay.kind === 'hexes') drawHexSet(easel, overlay);
  else if (overlay.kind === 'circle') drawCircle(easel, overlay);
  else if (overlay.kind === 'line') drawLine(easel, overlay);
  else {
    const at = easel.camera.toScreen(overlay);
    if (isOnScreen(easel, at, 30)) drawMarker(easel, at, overlay.colour);
    drawCaption(easel, overlay.text, { x: at.x, y: at.y - MARKER_RADIUS_PX - 3 });
  }
}
