import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { cropBetween, cropReport, readCrop } from '../../../src/formats/export/crop.ts';
import { centreOf, hexAt, hexCount, makeGrid } from '../../../src/hex/grid.ts';
import { hexOfLabel, labelOf } from '../../../src/hex/labels.ts';
import { InputError } from '../../../src/world/input-error.ts';
import { place, worldOf } from './exporting.ts';

const GRID = makeGrid({ columns: 8, rows: 6, hexFt: 100 });

describe('reading a crop', () => {
  it.each(['0203:0605', '0605:0203', '0205-0603', '203 to 605', '0203..0605', '0203, 0605', ' 0203  0605 ', '2,3:6,5'])(
    'takes %j as 5 x 3 hexes from 0203',
    (text) => {
      expect(readCrop(GRID, text).grid).toMatchObject({ columns: 5, rows: 3, firstColumn: 2, firstRow: 3 });
    },
  );

  it('names a corner that is off the map, and says what the map holds', () => {
    expect(() => readCrop(GRID, '0101:0907')).toThrow('"0907" is no hex of this map, which is 0101:0806.');
    expect(() => readCrop(GRID, '0101')).toThrow('"0101" should be two opposite corners, as in 0101:0806.');
  });

  it('reads or refuses any text', () => {
    const texts = fc.string({ unit: fc.constantFrom(...'00112345678:-,. to'), maxLength: 12 });
    const readsOrRefuses = fc.property(texts, (text) => {
      try {
        expect(hexCount(readCrop(GRID, text).grid)).toBeGreaterThan(0);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    });
    fc.assert(readsOrRefuses, { seed: 1, numRuns: 2000 });
  });
});

describe('a crop', () => {
  it('keeps the number and the position of every hex, in every layout', () => {
    const hexes = fc.nat(47);
    const layouts = fc.record({
      orientation: fc.constantFrom('flat', 'pointy'),
      offset: fc.constantFrom('odd', 'even'),
    });
    const keepsThem = fc.property(layouts, hexes, hexes, (layout, one, other) => {
      const whole = { ...GRID, ...layout };
      const { grid, corner } = cropBetween(whole, one, other);
      for (let hex = 0; hex < hexCount(grid); hex++) {
        const [inCrop, origin] = [centreOf(grid, hex), centreOf(whole, corner)];
        const inWhole = centreOf(whole, hexOfLabel(whole, labelOf(grid, hex)));
        expect(Math.hypot(inCrop.x + origin.x - inWhole.x, inCrop.y + origin.y - inWhole.y)).toBeLessThan(1e-9);
      }
    });
    fc.assert(keepsThem, { seed: 1 });
  });

  it('keeps what lies in it, cuts roads at its edge, and keeps a scar that only reaches in', () => {
    const world = worldOf();
    world.edit('Draw', [
      { type: 'paint', hexes: [19], terrain: 'forest' },
      place(1e9, 'Inside', 19),
      place(1e9 + 1, 'Outside', 0),
      { type: 'note', hex: 20, text: 'A well', secret: false },
      { type: 'put-road', road: { id: 1e9 + 2, name: '', hexes: [16, 17, 18, 19] } },
      { type: 'put-label', label: { id: 1e9 + 3, text: 'Dunes', ...centreOf(GRID, 27), secret: false } },
      { type: 'stamp-scar', ...centreOf(GRID, 16), radiusFt: 90, ageDays: 0 },
      { type: 'stamp-scar', ...centreOf(GRID, 7), radiusFt: 40, ageDays: 0 },
    ]);
    const { view } = cropReport(world.now.report(), readCrop(GRID, '0203:0605'));
    const { grid, places, notes, roads, labels } = view.map;
    expect([grid.offset, view.land.terrain[2], view.land.terrain[1]]).toEqual(['even', 0, 4]);
    expect(places.map(({ name, hex }) => [name, labelOf(grid, hex)])).toEqual([['Inside', '0403']]);
    expect(notes.map(({ hex }) => labelOf(grid, hex))).toEqual(['0503']);
    expect(roads.map(({ hexes }) => hexes)).toEqual([[0, 1, 2]]);
    expect(labels.map(({ x, y }) => labelOf(grid, hexAt(grid, x, y)))).toEqual(['0404']);
    expect(view.scars.map(({ x, y, radiusFt }) => [Math.round(x), y, radiusFt])).toEqual([[-87, -50, 90]]);
  });
});
