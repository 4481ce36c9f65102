import { centreOf, type Point } from '../../hex/grid.ts';
import type { PlaceKind } from '../../world/map.ts';
import { PALETTE } from '../palette.ts';
import type { Glyph } from '../symbols/glyph.ts';
import { PLACE_GLYPHS, PLACE_PX, PLACE_SIZES, WIZARD_GLYPHS, WIZARD_PX } from '../symbols/markers.ts';
import { isNear, onPage, type Sheet, stamp } from './sheet.ts';
import { drawGlyph, round } from './svg.ts';

/** Each road bends through its hexes from edge to edge, so roads that share a stretch lie exactly on each other. */
export function drawRoads(sheet: Sheet): string {
  const { grid, roads } = sheet.view.map;
  const bends = new Set<string>();
  const between = (one: Point, other: Point): string =>
    `${round((one.x + other.x) / 2)} ${round((one.y + other.y) / 2)}`;
  for (const road of roads) {
    const points = road.hexes.map((hex) => onPage(sheet, centreOf(grid, hex)));
    points.forEach((point, index) => {
      if (!isNear(sheet.area, point, sheet.options.hexPx + 10)) return;
      const ends = [points[index - 1] ?? point, points[index + 1] ?? point].map((next) => between(point, next)).sort();
      bends.add(`M${ends[0]}Q${between(point, point)} ${ends[1]}`);
    });
  }
  const d = [...bends].join('');
  return drawGlyph([
    { d, stroke: PALETTE.bone, width: 3.2 * sheet.pen, opacity: 0.55 },
    { d, stroke: PALETTE.road, width: 1.25 * sheet.pen },
  ]);
}

export const placePx = (sheet: Sheet, kind: PlaceKind): number => PLACE_PX * PLACE_SIZES[kind] * sheet.pen;
export const wizardPx = (sheet: Sheet): number => WIZARD_PX * sheet.pen;

/** Wizards, and places above them. */
export function drawMarkers(sheet: Sheet): string {
  const { view, options, area } = sheet;
  const wizards = options.wizards ? view.wizards : [];
  const draw = (id: string, glyph: Glyph, size: number, position: Point): string => {
    const at = onPage(sheet, position);
    return isNear(area, at, size) ? stamp(sheet, id, glyph, size, at) : '';
  };
  return [
    ...wizards.map((wizard) => draw(wizard.path, WIZARD_GLYPHS[wizard.path], wizardPx(sheet), wizard)),
    ...view.map.places.map((place) =>
      draw(place.kind, PLACE_GLYPHS[place.kind], placePx(sheet, place.kind), centreOf(view.map.grid, place.hex)),
    ),
  ].join('');
}
