import { hexAt, NO_HEX, type Point } from '../../hex/grid.ts';
import { REVEALED, TERRAIN_ONLY } from '../../world/map.ts';
import { HOLE } from '../../world/terrain.ts';
import { PALETTE } from '../palette.ts';
import {
  deadShare,
  LEAST_ASH_PX,
  LEAST_SCAR_PX,
  regrownShare,
  regrowthWash,
  type ScarRecord,
  speckAsScar,
} from '../scar-look.ts';
import { jitter, type Mark } from '../symbols/glyph.ts';
import { GREAT_TREE_GLYPH, SMALL_SCAR_GLYPH } from '../symbols/markers.ts';
import { type Circle, disc, reachOf, ring } from './circles.ts';
import { onPatch, outlineOf, type Patch } from './patch.ts';
import { plumesOf } from './plumes.ts';
import { isNear, onPage, type Sheet, stamp } from './sheet.ts';
import { drawGlyph, element, group, round } from './svg.ts';
import { texture } from './textures.ts';

/** A scar where it lies on the page. */
type Drawn = Circle & { readonly scar: ScarRecord };

const WASH_STEPS = 24;
/** Regrowth past these shares has faint shoots, then none, then is not drawn at all. */
const [YOUNG, GROWN, HEALED] = [0.6, 0.85, 0.95];
const LEAST_RING_GAP_PX = 3.5;
const MARKER_CELL_PX = 7;

/** The scars that touch the window: circles for those that can be seen, and one marker for each cluster of the rest. */
function sortScars(sheet: Sheet): { circles: Drawn[]; markers: Point[] } {
  const { view, area, pen, pxPerFt } = sheet;
  const circles: Drawn[] = [];
  const markers = new Map<string, Point>();
  const cellFt = (MARKER_CELL_PX * pen) / pxPerFt;
  const add = (scar: ScarRecord): void => {
    const at = onPage(sheet, scar);
    const radius = scar.radiusFt * pxPerFt;
    if (!isNear(area, at, radius + 104 * pen)) return;
    if (radius >= LEAST_SCAR_PX) circles.push({ ...at, radius, scar });
    else if (view.day < scar.greenDay && hexAt(view.map.grid, scar.x, scar.y) !== NO_HEX) {
      markers.set(`${Math.floor(scar.x / cellFt)} ${Math.floor(scar.y / cellFt)}`, at);
    }
  };
  for (let index = 0; index < view.specks.x.length; index++) add(speckAsScar(view, index));
  for (const scar of view.scars) add(scar);
  return { circles, markers: [...markers.values()] };
}

/** Bands from the rim inwards, gathered into one path for each stage of regrowth. */
function regrowthOf(sheet: Sheet, circles: Drawn[]): Mark[] {
  const { view, area, pen, options } = sheet;
  const washes = Array.from({ length: WASH_STEPS + 1 }, () => '');
  let [young, old, rims] = ['', '', ''];
  for (const circle of circles) {
    const bands = Math.min(WASH_STEPS, Math.ceil(circle.radius / 2));
    // By the square root, as the first few plants make the most difference.
    const stageOf = (band: number): number =>
      Math.round(Math.sqrt(regrownShare(circle.scar, view.day, (band + 0.5) / bands)) * WASH_STEPS);
    let [inner, youngTo, oldTo] = [0, 0, 0];
    for (let band = 0; band < bands; band++) {
      const stage = stageOf(band);
      if (band + 1 < bands && stageOf(band + 1) === stage) continue;
      const [outer, regrown] = [(circle.radius * (band + 1)) / bands, (stage / WASH_STEPS) ** 2];
      if (regrown < HEALED) washes[stage] += ring(circle, inner, outer, area);
      if (regrown < YOUNG) youngTo = outer;
      if (regrown < GROWN) oldTo = outer;
      inner = outer;
    }
    young += disc(circle, youngTo, area);
    if (oldTo > youngTo) old += ring(circle, youngTo, oldTo, area);
    if (oldTo === inner) rims += ring(circle, circle.radius - 0.8 * pen, circle.radius, area);
  }
  return [
    // On the other layers the hexes' own colours tell how far it has come.
    ...(options.layer === 'terrain'
      ? washes.map((d, stage) => ({ d, ...regrowthWash((stage / WASH_STEPS) ** 2) }))
      : []),
    { d: old, fill: old && texture(sheet, 'old-shoots') },
    { d: young, fill: young && texture(sheet, 'shoots') },
    { d: rims, fill: PALETTE.shoot, opacity: 0.5 },
  ];
}

/** A line for each cast that widened the scar, between two radii in pixels. */
function growthRings({ area, pxPerFt, pen }: Sheet, circle: Drawn, from: number, to: number): string {
  const [core, gap] = [circle.scar.coreRadiusFt * pxPerFt, circle.scar.ringFt * pxPerFt];
  if (gap < LEAST_RING_GAP_PX) return '';
  const { nearest, furthest } = reachOf(circle, area);
  let data = '';
  const first = core + gap * Math.max(0, Math.ceil((Math.max(from, nearest) - core) / gap));
  for (let radius = first; radius < Math.min(to - gap / 2, furthest); radius += gap) {
    data += ring(circle, radius - Math.min(0.7 * pen, gap / 5), radius, area);
  }
  return data;
}

function ashFromPx({ pxPerFt, pen }: Sheet, { scar, radius }: Drawn): number {
  if (scar.ashFromFt >= scar.radiusFt) return radius;
  return Math.max(0, Math.min(scar.ashFromFt * pxPerFt, radius - LEAST_ASH_PX * pen));
}

/** Inside a rim of ash, the last of the older ash fades into the bare ground. */
function thinningAsh(sheet: Sheet, fresh: Drawn[]): Mark[] {
  return [0.2, 0.4, 0.6, 0.8, 1].map((share) => {
    const rings = fresh.map((circle) => {
      const from = ashFromPx(sheet, circle);
      return from > 0
        ? ring(circle, from - share * Math.min(from * 0.35, 16 * sheet.pen), circle.radius, sheet.area)
        : '';
    });
    return { d: rings.join(''), fill: PALETTE.ash, opacity: 0.09 };
  });
}

function drawGreatTrees(sheet: Sheet, circles: Drawn[]): string {
  const size = 20 * sheet.pen;
  const trees = circles.flatMap(({ x, y, radius, scar }) => {
    if (!scar.greatTrees || radius < size / 2 || regrownShare(scar, sheet.view.day, 0) > GROWN) return [];
    const count = Math.min(9, Math.ceil(radius / size));
    // A sunflower's spiral spreads any number evenly.
    return Array.from({ length: count }, (_, tree) => {
      const [angle, distance] = [
        tree * 2.4 + 6 * jitter(scar.id),
        (radius - size / 2) * Math.sqrt((tree + 0.6) / count) * 0.9,
      ];
      return { x: x + distance * Math.cos(angle), y: y + distance * Math.sin(angle) };
    });
  });
  const shown = trees.filter((at) => isNear(sheet.area, at, size));
  return shown.map((at) => stamp(sheet, 'great-tree', GREAT_TREE_GLYPH, size, at)).join('');
}

/** Hexes whose soil is gone. */
function drawDeadHexes(sheet: Sheet, patch: Patch): string {
  const { land, deadSoil } = sheet.view;
  const d = outlineOf(patch, (hex) => land.soil[hex] < deadSoil && land.terrain[hex] !== HOLE);
  if (!d) return '';
  const wash = sheet.options.layer === 'terrain' ? [{ d, fill: PALETTE.dead, opacity: 0.85 }] : [];
  return onPatch(patch, drawGlyph([...wash, { d, fill: texture(sheet, 'dead', patch) }]));
}

/** Hidden hexes are painted over later, but those that show only their terrain need the scars cut away. */
function clipToRevealed(sheet: Sheet, patch: Patch, content: string): string {
  const { visibility } = sheet.view.map;
  if (!sheet.options.players || !visibility.includes(TERRAIN_ONLY)) return content;
  const d = outlineOf(patch, (hex) => visibility[hex] === REVEALED);
  if (!d || !content) return '';
  sheet.definitions.set(
    'revealed',
    element('clipPath', { id: 'revealed' }, element('path', { transform: patch.transform, d })),
  );
  // resvg aborts the process on a clipped group that lies far outside the tile being drawn, so this one spans the page.
  const span = element('rect', {
    width: round(sheet.width),
    height: round(sheet.height),
    fill: PALETTE.paper,
    'fill-opacity': 0,
  });
  return group({ 'clip-path': 'url(#revealed)' }, span + content);
}

/** Scars at their true size. Whatever falls on holes or off the map is painted over afterwards. */
export function drawScars(sheet: Sheet, patch: Patch): string {
  const { view, area, pen } = sheet;
  const { circles, markers } = sortScars(sheet);
  const defiled = circles.filter(({ scar }) => view.day < scar.greenDay);
  const regrowing = circles.filter(({ scar }) => view.day >= scar.greenDay);
  const fresh = defiled.filter((circle) => ashFromPx(sheet, circle) < circle.radius);
  const all = (scars: Drawn[], draw: (circle: Drawn) => string): string => scars.map(draw).join('');
  const textured = (d: string, name: 'ash' | 'bare' | 'dead'): Mark[] =>
    d
      ? [
          { d, fill: PALETTE[name] },
          { d, fill: texture(sheet, name) },
        ]
      : [];
  const deadHearts = (scars: Drawn[]): Mark[] =>
    textured(
      all(scars, (circle) => disc(circle, circle.radius * deadShare(circle.scar, view.deadSoil), area)),
      'dead',
    );

  const content = [
    drawGlyph([...regrowthOf(sheet, regrowing), ...deadHearts(regrowing)]),
    drawDeadHexes(sheet, patch),
    markers.map((at) => stamp(sheet, 'small-scar', SMALL_SCAR_GLYPH, 5 * pen, at)).join(''),
    drawGlyph([
      ...plumesOf(fresh, area, pen),
      ...textured(
        all(defiled, (circle) => disc(circle, circle.radius, area)),
        'bare',
      ),
      ...deadHearts(defiled),
      {
        d: all(defiled, (circle) => growthRings(sheet, circle, 0, circle.radius)),
        fill: PALETTE.bareMark,
        opacity: 0.45,
      },
      {
        d: all(defiled, (circle) => ring(circle, circle.radius - 0.8 * pen, circle.radius, area)),
        fill: PALETTE.bareMark,
      },
      ...thinningAsh(sheet, fresh),
      ...textured(
        all(fresh, (circle) => ring(circle, ashFromPx(sheet, circle), circle.radius, area)),
        'ash',
      ),
      {
        d: all(fresh, (circle) => growthRings(sheet, circle, ashFromPx(sheet, circle), circle.radius)),
        fill: PALETTE.ashFleck,
        opacity: 0.32,
      },
    ]),
    drawGreatTrees(sheet, circles),
  ].join('');
  return clipToRevealed(sheet, patch, content);
}
