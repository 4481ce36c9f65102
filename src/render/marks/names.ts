import { type LabelRequest, placeLabels } from '../../atlas/label-placer.ts';
import { LETTERING, type Lettering, linesOf } from '../../atlas/lettering.ts';
import { PALETTE } from '../../atlas/palette.ts';
import type { Bounds, Point } from '../../hex/grid.ts';
import { canvasContext } from '../glyphs.ts';
import type { NameBox } from '../picking.ts';
import { type Easel, fontOf, isOnScreen } from './pen.ts';
import { type PlaceSpot, placePx } from './places.ts';
import { type WizardSpot, wizardPx } from './wizards.ts';

/** Names are placed this far beyond the screen too, so that they do not jump about as it is dragged. */
export const NAME_MARGIN_PX = 260;
const LONGEST_NAME = 60;
/** In ems. */
const LINE_HEIGHT = 1.15;
const HALO_PX = 3;
const MOST_PICTURES = 1500;
/** Names never shrink below easy reading, nor grow into headlines. */
const PEN_RANGE = [0.85, 1.35];

interface Name extends LabelRequest {
  readonly kind: NameBox['kind'];
  readonly id: number;
  readonly picture: HTMLCanvasElement;
}

function letter(
  words: string,
  lettering: Lettering,
  broken: boolean,
  scale: number,
  pixelRatio: number,
): HTMLCanvasElement {
  const cut = words.length > LONGEST_NAME ? `${words.slice(0, LONGEST_NAME - 1)}…` : words;
  const text = lettering.capitals ? cut.toUpperCase() : cut;
  const lines = broken ? linesOf(text) : [text];
  const sizePx = lettering.sizePx * scale * pixelRatio;
  const haloPx = HALO_PX * pixelRatio;
  const style = { font: fontOf(lettering, sizePx), letterSpacing: `${lettering.tracking * sizePx}px` };
  const context = Object.assign(canvasContext(1, 1), style);
  const widthPx = Math.max(...lines.map((line) => context.measureText(line).width));
  context.canvas.width = Math.ceil(widthPx + 2 * haloPx);
  context.canvas.height = Math.ceil(lines.length * sizePx * LINE_HEIGHT + 2 * haloPx);
  Object.assign(context, style, { textAlign: 'center', lineJoin: 'round', lineWidth: 0.24 * sizePx });
  Object.assign(context, { strokeStyle: `${PALETTE.bone}${broken ? 'a8' : 'dc'}`, fillStyle: lettering.colour });
  lines.forEach((line, index) => {
    const baseline = Math.round(haloPx + sizePx * (0.86 + index * LINE_HEIGHT));
    context.strokeText(line, context.canvas.width / 2, baseline);
    context.fillText(line, context.canvas.width / 2, baseline);
  });
  return context.canvas;
}

/** Places and draws names. Each is lettered once, since outlined text is slow. */
export class NameWriter {
  private readonly pictures = new Map<string, HTMLCanvasElement>();

  /** Call when a font has loaded. */
  forget(): void {
    this.pictures.clear();
  }

  draw(easel: Easel, places: readonly PlaceSpot[], tokens: readonly WizardSpot[]): NameBox[] {
    const { view, camera, context, pen, pixelRatio } = easel;
    const ofPlaces = places.map((spot) => {
      const { id, kind, name } = spot.place;
      return { ...this.request(easel, kind, name, spot, 0.45 * placePx(pen, kind)), kind: 'place' as const, id };
    });
    const regions = view.map.labels
      .filter((label) => isOnScreen(easel, camera.toScreen(label), NAME_MARGIN_PX))
      .map(({ id, text, x, y }) => ({
        ...this.request(easel, 'region', text, camera.toScreen({ x, y }), 0),
        kind: 'label' as const,
        id,
      }));
    const party = tokens
      .filter(({ wizard }) => wizard.habit === 'hand')
      .map((token) => ({
        ...this.request(easel, 'wizard', token.wizard.name, token, wizardPx(pen) / 2),
        kind: 'wizard' as const,
        id: token.wizard.id,
      }));

    // Wizards choose last, so that the other names keep still as they move.
    const cities = places.filter(({ place }) => place.kind === 'city').length;
    const names: Name[] = [...ofPlaces.slice(0, cities), ...regions, ...ofPlaces.slice(cities), ...party];
    const symbols = ofPlaces.map(({ x, y, clearance }) => ({
      left: x - clearance,
      top: y - clearance,
      right: x + clearance,
      bottom: y + clearance,
    }));
    const room = 2 * NAME_MARGIN_PX;
    const area = { left: -room, top: -room, right: camera.width + room, bottom: camera.height + room };
    return placeLabels(names, area, symbols).flatMap((box, index) => {
      if (!box) return [];
      const { kind, id, picture } = names[index];
      const corner = (edge: number): number => Math.round((edge - HALO_PX) * pixelRatio) / pixelRatio;
      context.drawImage(
        picture,
        corner(box.left),
        corner(box.top),
        picture.width / pixelRatio,
        picture.height / pixelRatio,
      );
      return { kind, id, bounds: inFeet(easel, box) };
    });
  }

  private request(
    { pen, pixelRatio }: Easel,
    style: keyof typeof LETTERING,
    words: string,
    { x, y }: Point,
    clearance: number,
  ): Omit<Name, 'kind' | 'id'> {
    // In steps, so that zooming does not letter every name afresh on every frame.
    const scale =
      Math.round(
        10 * Math.min(PEN_RANGE[1], Math.max(style === 'region' || style === 'city' ? 0 : PEN_RANGE[0], pen)),
      ) / 10;
    const key = `${style} ${scale} ${pixelRatio} ${words}`;
    if (this.pictures.size > MOST_PICTURES) this.forget();
    const picture = this.pictures.get(key) ?? letter(words, LETTERING[style], style === 'region', scale, pixelRatio);
    this.pictures.set(key, picture);
    const [width, height] = [picture.width, picture.height].map((side) => side / pixelRatio - 2 * HALO_PX);
    return { x, y, width, height, clearance, picture };
  }
}

function inFeet({ camera }: Easel, box: Bounds): Bounds {
  const [first, last] = [camera.toFeet({ x: box.left, y: box.top }), camera.toFeet({ x: box.right, y: box.bottom })];
  return { left: first.x, top: first.y, right: last.x, bottom: last.y };
}
