import type { ScenarioFile } from './scenario.ts';
import { withValues } from './scenario-paths.ts';
import { readScenario } from './scenario-reading.ts';

const COUNT_PATH = /^wizards\.[^.]+\.count$/;

/** A scenario with a share of its wizards, in every era. No group that had anyone is emptied. */
export function withShareOfWizards(file: ScenarioFile, share: number): ScenarioFile {
  const { wizards, eras } = readScenario(file);
  const scaled = (count: number): number => Math.max(Math.sign(count), Math.round(count * share));
  const counts = Object.entries(wizards).map(([group, { count }]) => [`wizards.${group}.count`, scaled(count)]);
  const sets = eras.map(({ set }, index) => [
    `eras.${index}.set`,
    Object.fromEntries(
      Object.entries(set).map(([path, value]) => [path, COUNT_PATH.test(path) ? scaled(Number(value)) : value]),
    ),
  ]);
  return withValues(file, Object.fromEntries([...counts, ...sets]));
}
