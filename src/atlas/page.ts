import type { MapView } from '../world/view.ts';
import { greyOf } from './colour.ts';
import { drawMarkers, drawRoads } from './drawing/features.ts';
import { drawGround } from './drawing/ground.ts';
import { drawHexGrid } from './drawing/hex-grid.ts';
import { layOutPage } from './drawing/layout.ts';
import { drawMargins } from './drawing/margins.ts';
import { drawName, placeNames } from './drawing/names.ts';
import { pageLegend } from './drawing/page-legend.ts';
import { patchOf } from './drawing/patch.ts';
import { drawScars } from './drawing/scars.ts';
import type { Sheet } from './drawing/sheet.ts';
import { drawMark, element, rectangle, round } from './drawing/svg.ts';
import { drawTerrainSymbols } from './drawing/terrain-symbols.ts';
import { FONT_FAMILY } from './fonts.ts';
import { penFor } from './lettering.ts';
import { DEFAULT_PAGE_OPTIONS, type Page, type PageGeometry, type PageOptions } from './page-options.ts';
import { PALETTE } from './palette.ts';

function withDefaults(options: Partial<PageOptions>): PageOptions {
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  return { ...DEFAULT_PAGE_OPTIONS, ...Object.fromEntries(given) };
}

const geometryOf = ({ width, height, originX, originY, pxPerFt }: PageGeometry): PageGeometry => ({
  width,
  height,
  originX,
  originY,
  pxPerFt,
});

/** The size of the page that `drawPage` would make, and where the map would lie on it. */
export function measurePage(view: MapView, given: Partial<PageOptions> = {}): PageGeometry {
  const options = withDefaults(given);
  return geometryOf(layOutPage(view.map.grid, options, pageLegend(view, options)));
}

/** The hex size that makes the page `widthPx` wide. A page with margins has a least width, of about 450 px. */
export function hexPxForWidth(view: MapView, given: Partial<PageOptions>, widthPx: number): number {
  const options = withDefaults(given);
  const legend = pageLegend(view, options);
  const widthAt = (hexPx: number): number => layOutPage(view.map.grid, { ...options, hexPx }, legend).width;
  let [low, high] = [1e-6, 1e9];
  const target = Math.max(widthPx, widthAt(low) + 1e-6);
  for (let step = 0; step < 60; step++) {
    const middle = Math.sqrt(low * high);
    if (widthAt(middle) <= target) low = middle;
    else high = middle;
  }
  return low;
}

/** The map as a page of SVG. */
export function drawPage(view: MapView, given: Partial<PageOptions> = {}): Page {
  const options = withDefaults(given);
  const layout = layOutPage(view.map.grid, options, pageLegend(view, options));
  const geometry = geometryOf(layout);
  // Between margins, names keep in proportion to the title and legend, from a poster down to a map of a few hexes.
  const usual = penFor(options.hexPx);
  const pen = layout.area.left > 0 ? Math.min(Math.max(usual, layout.unit * 0.5), layout.unit * 1.7) : usual;
  const sheet: Sheet = { ...geometry, view, options, area: layout.area, pen, definitions: new Map() };
  const patch = patchOf(sheet);
  const names = placeNames(sheet);
  const [width, height] = [round(layout.width), round(layout.height)];
  const hasHexes = patch.hexes.length > 0;

  const drawing = [
    drawMark({ d: rectangle({ left: -1, top: -1, right: width + 1, bottom: height + 1 }), fill: PALETTE.paper }),
    hasHexes ? drawGround(sheet, patch) + drawTerrainSymbols(sheet, patch, names) : '',
    hasHexes && options.scars ? drawScars(sheet, patch) : '',
    hasHexes ? drawHexGrid(sheet, patch) : '',
    drawRoads(sheet),
    drawMarkers(sheet),
    names.map(drawName).join(''),
    drawMargins(sheet, layout),
  ];
  const root = {
    xmlns: 'http://www.w3.org/2000/svg',
    'xmlns:xlink': 'http://www.w3.org/1999/xlink',
    width,
    height,
    viewBox: `0 0 ${width} ${height}`,
    fill: 'none',
    'stroke-linecap': 'round',
    'stroke-linejoin': 'round',
    // Times is about as narrow as Alegreya, so names stay apart in a viewer that lacks our font.
    'font-family': `${FONT_FAMILY}, Times New Roman, serif`,
  };
  const svg = element('svg', root, element('defs', {}, [...sheet.definitions.values()].join('')) + drawing.join('\n'));
  // Users' quotes are escaped, so only our own attributes can match.
  const greyed = (): string => svg.replace(/(?<==")#[\da-f]{6}(?=")/g, greyOf);
  return { ...geometry, svg: options.greyscale ? greyed() : svg };
}
