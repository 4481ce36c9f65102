import type { Bounds, Point } from '../../hex/grid.ts';
import type { MapView } from '../../world/view.ts';
import type { PageGeometry, PageOptions } from '../page-options.ts';
import { GLYPH_SIZE, type Glyph } from '../symbols/glyph.ts';
import { drawGlyph, element, precise, use } from './svg.ts';

/** A page while it is being drawn. */
export interface Sheet extends PageGeometry {
  readonly view: MapView;
  readonly options: PageOptions;
  /** Where the map lies on the page. */
  readonly area: Bounds;
  /** How large markers, lines and lettering are: about 1, and more where hexes are large. */
  readonly pen: number;
  /** What the drawing refers to, by id. */
  readonly definitions: Map<string, string>;
}

export const onPage = (sheet: Sheet, { x, y }: Point): Point => ({
  x: sheet.originX + x * sheet.pxPerFt,
  y: sheet.originY + y * sheet.pxPerFt,
});

export const isNear = ({ left, top, right, bottom }: Bounds, { x, y }: Point, reach: number): boolean =>
  x > left - reach && x < right + reach && y > top - reach && y < bottom + reach;

/** Draws a glyph `size` wide. It is defined once, so an id keeps the size that it was first given. */
export function stamp(sheet: Sheet, id: string, glyph: Glyph, size: number, at: Point): string {
  if (!sheet.definitions.has(id)) {
    sheet.definitions.set(
      id,
      element('g', { id, transform: `scale(${precise(size / GLYPH_SIZE)})` }, drawGlyph(glyph)),
    );
  }
  return use(id, at.x, at.y);
}

/** Defines a repeating tile, and returns the fill that names it. */
export function pattern(
  sheet: Sheet,
  id: string,
  tile: Point & { width: number; height: number },
  content: string,
): string {
  sheet.definitions.set(id, element('pattern', { id, patternUnits: 'userSpaceOnUse', ...tile }, content));
  return `url(#${id})`;
}
