import { each, number, orNone } from '../fields.ts';
import type { Terrain } from '../terrain.ts';

const POINTS_PER_MILE: Record<Terrain, number | undefined> = {
  forest: 4,
  'verdant-belt': 1,
  oasis: 1,
  mudflats: 4,
  'scrub-plains': 1,
  'stony-barrens': 2,
  'rocky-badlands': 3,
  mountains: 8,
  'sandy-wastes': 3,
  'boulder-fields': 3,
  'salt-flats': 2,
  silt: undefined,
  water: undefined,
  obsidian: 2,
};

export const TRAVEL_SETTINGS = {
  travelPointsPerDay: number(24, [0.1, 1000], {
    help: "A walker's movement for one day.",
    unit: 'points',
    source: 'base',
  }),
  pointsPerMile: each(
    POINTS_PER_MILE,
    {
      help: 'The cost of a mile of each terrain. Verdant belt, oasis, mudflats, obsidian, silt and water are ours.',
      unit: 'points',
      source: 'base',
    },
    (points, about) => orNone('impassable', number(points, [0.1, 1000], about)),
  ),
  roadPointsPerMile: number(1, [0.1, 1000], { help: 'The cost of a mile of road.', unit: 'points', source: 'ours' }),
};
