import { describe, expect, it } from 'vitest';
import { importedScenario } from '../../../src/formats/import/scenario.ts';
import { readSave, writeSave } from '../../../src/formats/save.ts';
import { makeGrid } from '../../../src/hex/grid.ts';
import { Timeline } from '../../../src/history/timeline.ts';
import { makeMap } from '../../../src/world/map.ts';
import { AZGAAR_GEOJSON, azgaar, read, TEXT_MAPPER, tmx, wxx } from './examples.ts';

function wizardsFor(columns: number, rows: number, hexFt: number) {
  const map = makeMap(makeGrid({ columns, rows, hexFt }), new Uint8Array(columns * rows));
  return importedScenario({ name: 'Wood', map }, { wizards: true }).wizards;
}

describe('giving an imported map wizards', () => {
  it('sizes their numbers and reach to the land', () => {
    expect(wizardsFor(100, 94, 15_840)).toMatchObject({
      lairs: { count: 12, leaveAt: '10mi' },
      roamers: { count: 50 },
    });
    expect(wizardsFor(10, 10, 10)).toMatchObject({ lairs: { count: 1, leaveAt: '9ft' }, preservers: { count: 3 } });
    expect(wizardsFor(1024, 1024, 316_800)).toMatchObject({ lairs: { count: 96 }, preservers: { count: 560 } });
  });

  it.each([
    ['a.txt', TEXT_MAPPER],
    ['a.tmx', tmx()],
    ['a.wxx', wxx()],
    ['a.json', azgaar()],
    ['a.geojson', AZGAAR_GEOJSON],
    ['islands.txt', '-05-05 sand village "Kled"\n0505 forest city "Urik"\n-05-05-0505 road'],
    ['one.csv', 'Hex,Terrain\n0101,Scrub'],
  ])('lets %s be saved, opened and played', (name, contents) => {
    const imported = read(name, contents, { columns: 12 });
    const timeline = readSave(writeSave(Timeline.fromMap(imported.map, importedScenario(imported, { wizards: true }))));
    expect(timeline.map).toEqual(imported.map);
    timeline.play(400);
    const { land } = timeline.now.figures();
    expect(land.defiledSqFt).toBeGreaterThan(0);
    expect(land.plantLife).toBeLessThan(1);
    for (const { x, y } of timeline.now.wizards()) expect(x + y).not.toBeNaN();
  });
});
