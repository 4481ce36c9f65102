import { LETTERING, linesOf } from '../../atlas/lettering.ts';
import { PALETTE } from '../../atlas/palette.ts';
import { canvasContext } from '../glyphs.ts';
import { fontOf } from './pen.ts';

export type NameStyle = keyof typeof LETTERING;

/** The room around a lettered name that its glow takes. */
export const GLOW_PX = 9;
const LONGEST_NAME = 60;
/** In ems. */
const LINE_HEIGHT = 1.15;

/** A name on a pale halo and a soft glow, which hushes the symbols beneath it. */
export function letterName(words: string, style: NameStyle, scale: number, pixelRatio: number): HTMLCanvasElement {
  const lettering = LETTERING[style];
  const letters = [...(lettering.capitals ? words.toUpperCase() : words)];
  const text = letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join('')}…` : letters.join('');
  const lines = style === 'region' ? linesOf(text) : [text];
  const sizePx = lettering.sizePx * scale * pixelRatio;
  const glowPx = GLOW_PX * pixelRatio;
  const type = { font: fontOf(lettering, sizePx), letterSpacing: `${lettering.tracking * sizePx}px` };
  const context = Object.assign(canvasContext(1, 1), type);
  const { canvas } = context;
  canvas.width = Math.ceil(Math.max(...lines.map((line) => context.measureText(line).width)) + 2 * glowPx);
  canvas.height = Math.ceil(lines.length * sizePx * LINE_HEIGHT + 2 * glowPx);

  const write = (how: 'strokeText' | 'fillText', ink: Partial<CanvasRenderingContext2D>): void => {
    Object.assign(context, type, { textAlign: 'center', lineJoin: 'round' }, ink);
    for (const [index, line] of lines.entries())
      context[how](line, canvas.width / 2, Math.round(glowPx + sizePx * (0.86 + index * LINE_HEIGHT)));
  };
  const glow = { shadowColor: `${PALETTE.paper}d0`, shadowBlur: Math.min(0.45 * sizePx, 0.8 * glowPx) };
  write('strokeText', { ...glow, strokeStyle: `${PALETTE.bone}d0`, lineWidth: 0.23 * sizePx });
  write('fillText', { shadowBlur: 0, shadowColor: 'transparent', fillStyle: lettering.colour });
  // Canvas text is thinner than a page's, most of all in small italics.
  write('strokeText', { strokeStyle: lettering.colour, lineWidth: lettering.face === 'italic' ? 0.3 : 0.1 });
  return canvas;
}
