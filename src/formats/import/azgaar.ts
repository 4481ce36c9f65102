import * as z from 'zod/mini';
import type { Bounds, Point } from '../../hex/grid.ts';
import { isRecord } from '../../world/fields.ts';
import { InputError } from '../../world/input-error.ts';
import type { PlaceKind } from '../../world/map.ts';
import { FEET_PER_MILE, readDistanceFt } from '../../world/quantities.ts';
import { titleOf } from '../../world/terrain.ts';
import { checked, parseJson } from './json.ts';
import { type Cell, type Resampled, resample } from './resample.ts';
import type { Sketch } from './sketch.ts';
import type { ImportOptions } from './source.ts';
import { guessPlaceKind } from './words.ts';
import { textOfHtml } from './xml.ts';

/** A GeoJSON export gives biomes by number only. */
const USUAL_BIOMES = [
  'Marine',
  'Hot desert',
  'Cold desert',
  'Savanna',
  'Grassland',
  'Tropical seasonal forest',
  'Temperate deciduous forest',
  'Tropical rainforest',
  'Temperate rainforest',
  'Taiga',
  'Tundra',
  'Glacier',
  'Wetland',
];
/** Heights run from 0 to 100. */
const LAND_HEIGHT = 20;
const MOUNTAIN_HEIGHT = 70;
/** In metres or feet, the least that a GeoJSON map's highest cell must reach for it to have mountains. */
const LOWEST_SUMMIT = 1500;
/** In thousands of people. */
const CITY_POPULATION = 10;
const FEET_PER_UNIT = new Map([
  ['mi', FEET_PER_MILE],
  ['km', readDistanceFt('1km')],
  ['lg', 3 * FEET_PER_MILE],
]);

const maybe = z.optional;
const pair = z.tuple([z.number(), z.number()], z.unknown());
/** Lists begin with a placeholder, which may be 0 or {}. */
const sparse = <T extends z.core.$ZodShape>(shape: T): z.ZodMiniType<Partial<z.infer<z.ZodMiniObject<T>>>[]> =>
  z._default(
    z.array(
      z.pipe(
        z.transform((one) => (isRecord(one) ? one : {})),
        z.partial(z.object(shape)),
      ),
    ),
    [],
  ) as never;
const spot = { i: z.number(), x: z.number(), y: z.number() };
const flag = z.unknown();

const FULL = z.object({
  info: maybe(z.partial(z.object({ mapName: z.string(), width: z.coerce.number(), height: z.coerce.number() }))),
  settings: maybe(z.partial(z.object({ distanceUnit: z.string(), distanceScale: z.coerce.number() }))),
  biomesData: maybe(z.object({ name: z.array(z.string()) })),
  notes: sparse({ id: z.string(), name: z.string(), legend: z.string() }),
  pack: z.object({
    cells: z.array(z.object({ p: pair, h: z.number(), biome: z.number(), road: maybe(z.number()) })),
    biomes: sparse({ name: z.string() }),
    burgs: sparse({
      ...spot,
      name: z.string(),
      cell: z.number(),
      population: z.number(),
      capital: flag,
      removed: flag,
    }),
    markers: sparse({ ...spot, type: z.string(), hidden: flag }),
    states: sparse({ name: z.string(), pole: pair, removed: flag }),
    routes: sparse({ group: z.string(), name: z.string(), points: z.array(pair) }),
    rivers: z._default(z.array(z.unknown()), []),
  }),
});
type Full = z.infer<typeof FULL>;

const GEOJSON = z.object({
  features: z.array(
    z.object({
      geometry: z.object({ coordinates: z.tuple([z.array(pair).check(z.minLength(3))], z.unknown()) }),
      properties: z.object({ biome: z.coerce.number(), height: z.coerce.number(), type: maybe(z.string()) }),
    }),
  ),
});

const pointOf = ([x, y]: readonly [number, number, ...unknown[]]): Point => ({ x, y });

function cellOf(at: Point, height: number, biome: number, biomes: readonly (string | undefined)[]): Cell {
  const own = biomes[height < LAND_HEIGHT ? 0 : biome] ?? `Biome ${biome}`;
  const name = height < MOUNTAIN_HEIGHT ? own : `${own} mountains`;
  return { ...at, name, elevation: Math.max(0, Math.min(255, height * 2.55)) };
}

function boundsAround(points: readonly Point[]): Bounds {
  const bounds = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const { x, y } of points) {
    [bounds.left, bounds.right] = [Math.min(bounds.left, x), Math.max(bounds.right, x)];
    [bounds.top, bounds.bottom] = [Math.min(bounds.top, y), Math.max(bounds.bottom, y)];
  }
  return bounds;
}

function readThings({ sketch, place }: Resampled, { pack, notes }: Full, cells: readonly Cell[]): void {
  const noteOf = new Map(notes.map((note) => [note.id, note]));
  const legendOf = (id: string): string => textOfHtml(noteOf.get(id)?.legend ?? '');
  const settled = new Set<number>();
  for (const { i, x, y, name, cell = -1, population = 0, capital, removed } of pack.burgs) {
    if (x === undefined || y === undefined || !name || removed) continue;
    const hex = sketch.hexAt(place({ x, y }));
    const kind: PlaceKind = capital || population >= CITY_POPULATION ? 'city' : 'village';
    sketch.addPlace(hex, { name, kind, note: legendOf(`burg${i}`) });
    // A port stands on the very edge of its cell, and its hex might otherwise be sea.
    if (cells[cell] && !settled.has(hex)) sketch.paint(hex, cells[cell].name);
    settled.add(hex);
  }
  for (const { i, x, y, type = 'marker', hidden } of pack.markers) {
    if (x === undefined || y === undefined) continue;
    const about = { name: noteOf.get(`marker${i}`)?.name || titleOf(type), note: legendOf(`marker${i}`) };
    const kind = guessPlaceKind(type) ?? 'site';
    sketch.addPlace(sketch.hexAt(place({ x, y })), { ...about, kind, secret: Boolean(hidden) });
  }
  for (const { name = '', pole, removed } of pack.states)
    if (pole && !removed) sketch.addLabel(place(pointOf(pole)), name);
  for (const { group, name = '', points = [] } of pack.routes) {
    if (group === 'searoutes') sketch.remark('Sea routes were left out');
    else sketch.addRoad(points.map(pointOf).map(place), name);
  }
  if (pack.routes.length === 0 && pack.cells.some((cell) => cell.road))
    sketch.remark('Roads were left out, as this older export does not hold their lines');
  if (pack.rivers.length > 0) sketch.remark('Rivers were left out');
  if (pack.states.length > 1) sketch.remark('Borders, cultures, religions and armies were left out');
}

function readFull(written: Record<string, unknown>, options: ImportOptions): Sketch {
  if (!isRecord(written.pack) || !written.pack.cells)
    throw new InputError('this Azgaar export has no cells, as in the "minimal" one; export the "full" JSON.');
  const full = checked(FULL, written);
  const { info, settings, pack } = full;
  const biomes = full.biomesData?.name ?? (pack.biomes.length > 0 ? pack.biomes.map(({ name }) => name) : USUAL_BIOMES);
  const cells = pack.cells.map(({ p, h, biome }) => cellOf(pointOf(p), h, biome, biomes));
  if (cells.length === 0) throw new InputError('pack.cells is empty.');
  const area =
    info?.width && info.height ? { left: 0, top: 0, right: info.width, bottom: info.height } : boundsAround(cells);
  const feetPerPixel = (FEET_PER_UNIT.get(settings?.distanceUnit ?? '') ?? 0) * (settings?.distanceScale ?? 0);
  const resampled = resample(cells, area, feetPerPixel > 0 ? feetPerPixel : undefined, options);
  resampled.sketch.title = info?.mapName ?? '';
  readThings(resampled, full, cells);
  return resampled.sketch;
}

function readGeoJson(written: Record<string, unknown>, options: ImportOptions): Sketch {
  const first: unknown = Array.isArray(written.features) ? written.features[0] : undefined;
  if (!isRecord(first) || !isRecord(first.properties) || !('biome' in first.properties))
    throw new InputError('this GeoJSON has no cells with a biome; in Azgaar, export the cells.');
  const { features } = checked(GEOJSON, written);
  // Latitude runs north, and a ring ends on its first corner again.
  const rings = features.map(({ geometry }) => geometry.coordinates[0].slice(1).map(([x, y]) => ({ x, y: -y })));
  const summit = features.reduce((most, { properties }) => Math.max(most, properties.height), LOWEST_SUMMIT);
  const cells = features.map(({ properties: { biome, height, type } }, index) => {
    const mean = (axis: 'x' | 'y'): number => rings[index].reduce((sum, at) => sum + at[axis], 0) / rings[index].length;
    const isWater = biome === 0 || type === 'ocean' || type === 'lake';
    // The file has heights in metres or feet, which rise about as the square of the generator's own.
    const own = LAND_HEIGHT + (100 - LAND_HEIGHT) * Math.sqrt(Math.max(0, height) / summit);
    return cellOf({ x: mean('x'), y: mean('y') }, isWater ? LAND_HEIGHT - 1 : own, biome, USUAL_BIOMES);
  });
  const { sketch } = resample(cells, boundsAround(rings.flat()), undefined, options);
  sketch.remark('A GeoJSON export has no places, roads or scale; the full JSON has them');
  return sketch;
}

export function readAzgaar(text: string, options: ImportOptions): Sketch {
  const written = parseJson(text);
  if (!isRecord(written)) throw new InputError('not an Azgaar export.');
  return written.type === 'FeatureCollection' ? readGeoJson(written, options) : readFull(written, options);
}
