// Each case runs in a process of its own, so that none warms up or fills memory for another.
import { readSave, writeSave } from '../../src/formats/save.ts';
import { SHIPPED_SCENARIOS } from '../../src/history/shipped.ts';
import { Timeline } from '../../src/history/timeline.ts';
import { generateMap } from '../../src/mapgen/generate.ts';
import { withValues } from '../../src/world/scenario-paths.ts';
import { readScenario } from '../../src/world/scenario-reading.ts';
import { SCRUB_TRIAL } from '../world/scrub-trial.ts';

const YEAR = 375;
const MEGABYTE = 2 ** 20;

function seconds(work) {
  const start = performance.now();
  work();
  return (performance.now() - start) / 1000;
}

const peakMb = () => process.resourceUsage().maxRSS / 1024;
const begin = (name, changes) =>
  Timeline.fromScenario(withValues(SHIPPED_SCENARIOS[name] ?? SCRUB_TRIAL, changes), { checkpoints: false });

const CASES = {
  /** Seconds to play, after any years of warming up. */
  play({ name, changes = {}, warmUp = 0, years }) {
    const timeline = begin(name, changes);
    timeline.play(warmUp * YEAR);
    return seconds(() => timeline.play(years * YEAR));
  },

  generate({ columns, rows }) {
    const { map } = readScenario(
      withValues(SHIPPED_SCENARIOS.tablelands, { 'map.columns': columns, 'map.rows': rows }),
    );
    generateMap({ ...map, columns: 128, rows: 96 }, 'warm');
    return seconds(() => generateMap(map, '3'));
  },

  /** With checkpoints, as in the app. */
  deepTime() {
    begin('green-age', {}).play(20 * YEAR);
    const timeline = Timeline.fromScenario(SHIPPED_SCENARIOS['green-age']);
    const centuries = Array.from({ length: 20 }, () => seconds(() => timeline.play(100 * YEAR)));
    const wizards = timeline.series().map((figures) => Object.values(figures.wizards).reduce((a, b) => a + b));
    const perWizard = (century) =>
      centuries[century] / wizards.slice(100 * century, 100 * century + 100).reduce((a, b) => a + b);
    const saveMb = writeSave(timeline).length / MEGABYTE;
    const { plantLife } = timeline.now.figures().land;
    // Going backwards, no seek can go on from the last.
    const days = Array.from({ length: 200 }, (_, index) => 2000 * YEAR - 1 - 3749 * index);
    const slowestSeek = Math.max(...days.map((day) => seconds(() => timeline.seek(day))));
    const total = centuries.reduce((a, b) => a + b);
    return { total, lastOverFirst: perWizard(19) / perWizard(0), saveMb, plantLife, slowestSeek, peakMb: peakMb() };
  },

  /** The largest map with the most wizards, played until nearly every hex is marked, saved and opened. */
  largest() {
    const changes = {
      rules: 'saga',
      'map.columns': 1024,
      'map.rows': 1024,
      'wizards.lairs.count': 400,
      'wizards.roamers.count': 4600,
    };
    const timeline = begin('scrub', changes);
    timeline.play(12 * YEAR);
    const save = writeSave(timeline);
    return { saveMb: save.length / MEGABYTE, opens: readSave(save).now.hash() === timeline.now.hash() };
  },

  longest() {
    const changes = {
      'map.columns': 16,
      'map.rows': 16,
      'wizards.lairs.count': 1,
      'wizards.roamers.count': 0,
      eras: [],
    };
    const timeline = begin('scrub', changes);
    timeline.play(100_000 * YEAR);
    const save = writeSave(timeline);
    return { saveMb: save.length / MEGABYTE, opens: readSave(save).now.hash() === timeline.now.hash() };
  },
};

const [name, options] = process.argv.slice(2);
console.log(JSON.stringify(CASES[name](JSON.parse(options))));
