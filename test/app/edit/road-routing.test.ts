import { expect, test } from 'vitest';
import { bendRoad, routeRoad } from '../../../src/app/edit/road-routing.ts';
import { makeGrid, neighboursOf } from '../../../src/hex/grid.ts';
import { makeMap } from '../../../src/world/map.ts';
import { readScenario } from '../../../src/world/scenario-reading.ts';
import { HOLE, terrainCode } from '../../../src/world/terrain.ts';
import { BARE } from '../../world/scrub-trial.ts';

const { settings } = readScenario(BARE);
const CODES = { '.': terrainCode('scrub-plains'), M: terrainCode('mountains'), '~': terrainCode('silt'), ' ': HOLE };

function mapOf(rows, roads = []) {
  const grid = makeGrid({ columns: rows[0].length, rows: rows.length, hexFt: 5280, orientation: 'pointy' });
  return makeMap(
    grid,
    Uint8Array.from(rows.join(''), (letter) => CODES[letter]),
    { roads },
  );
}

test('a road goes round mountains, unless another road already crosses them', () => {
  const rows = ['.MMM.', '.....'];
  expect(routeRoad(mapOf(rows), settings, 0, 4)).toEqual([0, 5, 6, 7, 8, 4]);
  expect(routeRoad(mapOf(rows, [{ id: 1, hexes: [1, 2, 3] }]), settings, 0, 4)).toEqual([0, 1, 2, 3, 4]);
});

test('a road goes round silt if it can, and crosses at the narrowest if it cannot', () => {
  expect(routeRoad(mapOf(['.~~~.', '.MMM.']), settings, 0, 4)).toEqual([0, 5, 6, 7, 8, 4]);
  expect(routeRoad(mapOf(['.~~~.', '..~..']), settings, 0, 4)).toEqual([0, 5, 6, 7, 8, 4]);
});

test('a gap in an imported map stops a road, with the reason', () => {
  expect(() => routeRoad(mapOf(['.. ..']), settings, 0, 4)).toThrow('there is no ground on the way');
});

const road = { id: 1, hexes: Array.from({ length: 12 }, (_, hex) => hex) };
const plain = mapOf(Array(5).fill('............'), [road]);

test('a road dragged by its middle passes through the new hex, once, and keeps its ends', () => {
  const hexes = bendRoad(plain, settings, road, 6, 42);
  expect([...hexes.slice(0, 4), '…', ...hexes.slice(-3)]).toEqual([0, 1, 2, 3, '…', 9, 10, 11]);
  expect(hexes).toContain(42);
  expect(new Set(hexes).size).toBe(hexes.length);
  expect(hexes.slice(1).filter((hex, step) => !neighboursOf(plain.grid, hexes[step]).includes(hex))).toEqual([]);
});

test('a road dragged by an end now ends there', () => {
  const [head, tail] = [bendRoad(plain, settings, road, 0, 24), bendRoad(plain, settings, road, 11, 35)];
  expect([head[0], head.at(-1), tail[0], tail.at(-1)]).toEqual([24, 11, 0, 35]);
});

test('an end dragged back along the road shortens it', () => {
  expect(bendRoad(plain, settings, road, 11, 2)).toEqual([0, 1, 2]);
  expect(bendRoad(plain, settings, road, 0, 9)).toEqual([9, 10, 11]);
});
