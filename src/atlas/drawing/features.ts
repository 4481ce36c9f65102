import { type Bounds, boundsOf, centreOf, type Point } from '../../hex/grid.ts';
import { PLACE_KINDS, type Place } from '../../world/map.ts';
import type { WizardView } from '../../world/view.ts';
import { placeLabels } from '../label-placer.ts';
import { PALETTE } from '../palette.ts';
import type { Glyph } from '../symbols/glyph.ts';
import { PLACE_GLYPHS, PLACE_SIZES, WIZARD_GLYPHS } from '../symbols/markers.ts';
import { isNear, onPage, type Sheet, stamp } from './sheet.ts';
import { drawGlyph, round } from './svg.ts';
import { drawText, shortened, type TextStyle, textWidth } from './text.ts';

const PLACE_PX = 17;
const WIZARD_PX = 10;
const LONGEST_NAME = 60;

interface Name extends Point {
  readonly text: string;
  readonly style: TextStyle;
  readonly clearance: number;
}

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

const placePx = (sheet: Sheet, place: Place): number => PLACE_PX * PLACE_SIZES[place.kind] * sheet.pen;

function nameOfPlace(sheet: Sheet, place: Place): Name {
  const { pen } = sheet;
  const at = { ...onPage(sheet, centreOf(sheet.view.map.grid, place.hex)), clearance: placePx(sheet, place) * 0.45 };
  if (place.kind === 'city') {
    return {
      ...at,
      text: place.name.toUpperCase(),
      style: { face: 'bold', sizePx: 16 * pen, tracking: 0.07, halo: 0.85 },
    };
  }
  const face = place.kind === 'village' || place.kind === 'fort' ? 'bold' : 'italic';
  return { ...at, text: place.name, style: { face, sizePx: (face === 'bold' ? 12.5 : 13.5) * pen, halo: 0.85 } };
}

/** A bare window is a tile or a screenful of a larger map. Names are placed on that, so that they match at the joins. */
function labelArea(sheet: Sheet): Bounds {
  const { area, width, height } = sheet;
  if (area.right - area.left < width || area.bottom - area.top < height) return area;
  const { left, top, right, bottom } = boundsOf(sheet.view.map.grid);
  const [from, to] = [onPage(sheet, { x: left, y: top }), onPage(sheet, { x: right, y: bottom })];
  return { left: from.x, top: from.y, right: to.x, bottom: to.y };
}

function drawNames(sheet: Sheet, wizards: readonly WizardView[]): string {
  const { map } = sheet.view;
  const { pen } = sheet;
  const byRank = map.places.toSorted((one, other) => PLACE_KINDS.indexOf(one.kind) - PLACE_KINDS.indexOf(other.kind));
  const places = byRank.map((place) => nameOfPlace(sheet, place));
  const cities = byRank.filter((place) => place.kind === 'city').length;
  const regionStyle: TextStyle = {
    face: 'italic',
    sizePx: 19 * pen,
    tracking: 0.22,
    colour: PALETTE.region,
    halo: 0.6,
  };
  const regions = map.labels.map((label) => ({
    ...onPage(sheet, label),
    text: label.text.toUpperCase(),
    style: regionStyle,
    clearance: 0,
  }));
  const party = wizards
    .filter((wizard) => wizard.habit === 'hand')
    .map(
      (wizard): Name => ({
        ...onPage(sheet, wizard),
        text: wizard.name,
        style: { face: 'italic', sizePx: 12 * pen, colour: PALETTE.rust, halo: 0.85 },
        clearance: WIZARD_PX * pen * 0.5,
      }),
    );
  // Wizards move, so they choose last, and the other names keep still through a time-lapse.
  const names = [...places.slice(0, cities), ...regions, ...places.slice(cities), ...party]
    .map((name) => ({ ...name, text: shortened(name.text, LONGEST_NAME) }))
    .filter((name) => name.text);
  const symbols = places.map(({ x, y, clearance }) => ({
    left: x - clearance,
    top: y - clearance,
    right: x + clearance,
    bottom: y + clearance,
  }));
  const requests = names.map((name) => ({
    ...name,
    width: textWidth(name.text, name.style),
    height: name.style.sizePx * 1.1,
  }));
  const drawn = placeLabels(requests, labelArea(sheet), symbols).map((box, index) => {
    const { text, style, width } = requests[index];
    if (!box || !isNear(sheet.area, { x: box.left, y: box.top }, width + style.sizePx)) return '';
    return drawText(text, box.left + width / 2, box.top + style.sizePx * 0.84, { ...style, anchor: 'middle' });
  });
  return drawn.join('');
}

/** Wizards, places and all the names. */
export function drawFeatures(sheet: Sheet): string {
  const { view, options, area, pen } = sheet;
  const wizards = options.wizards ? view.wizards : [];
  const draw = (id: string, glyph: Glyph, size: number, position: Point): string => {
    const at = onPage(sheet, position);
    return isNear(area, at, size) ? stamp(sheet, id, glyph, size, at) : '';
  };
  return [
    ...wizards.map((wizard) => draw(wizard.path, WIZARD_GLYPHS[wizard.path], WIZARD_PX * pen, wizard)),
    ...view.map.places.map((place) =>
      draw(place.kind, PLACE_GLYPHS[place.kind], placePx(sheet, place), centreOf(view.map.grid, place.hex)),
    ),
    options.labels ? drawNames(sheet, wizards) : '',
  ].join('');
}
