import type { DatedCommand } from '../../world/commands.ts';
import { isRecord } from '../../world/fields.ts';
import { within } from '../../world/input-error.ts';
import type { ScenarioFile } from '../../world/scenario.ts';
import { replaced } from '../../world/scenario-paths.ts';
import { checkScenario } from '../../world/scenario-reading.ts';

/** One value that a form has changed. Undefined puts back the default, or removes a group. */
export interface Difference {
  readonly keys: readonly string[];
  readonly value: unknown;
}

const isGroup = (keys: readonly string[]): boolean => keys.length === 2 && keys[0] === 'wizards';

/** Each value in which `after` differs. The list of eras, and a group that only one of the two has, count as one value. */
export function differencesBetween(before: unknown, after: unknown, keys: readonly string[] = []): Difference[] {
  if (JSON.stringify(before) === JSON.stringify(after)) return [];
  const absent = isGroup(keys) ? undefined : {};
  const [old, fresh] = [before ?? absent, after ?? absent];
  if (!isRecord(old) || !isRecord(fresh)) return [{ keys, value: after }];
  const [was, is] = [new Map(Object.entries(old)), new Map(Object.entries(fresh))];
  return [...new Set([...was.keys(), ...is.keys()])].flatMap((key) =>
    differencesBetween(was.get(key), is.get(key), [...keys, key]),
  );
}

/** Makes the changes in any version of a scenario. One to a group that this version lacks is passed over. */
export function withDifferences(file: ScenarioFile, differences: readonly Difference[]): ScenarioFile {
  return differences.reduce((changed, { keys, value }) => {
    const lacksGroup = keys[0] === 'wizards' && keys.length > 2 && !Object.hasOwn(changed.wizards ?? {}, keys[1]);
    return lacksGroup ? changed : (replaced(changed, keys, value) as ScenarioFile);
  }, file);
}

/**
 * The commands that make some changes hold from a day on. `versions` is the starting scenario and each later one, in
 * order. A later version would otherwise undo the changes when its day came, so each is given them too.
 */
export function configureFrom(
  fromDay: number,
  differences: readonly Difference[],
  versions: readonly { day: number; scenario: ScenarioFile }[],
): DatedCommand[] {
  const lastOfEachDay = new Map(versions.map(({ day, scenario }) => [Math.max(day, fromDay), scenario]));
  return [...lastOfEachDay].map(([day, scenario]) => ({
    day,
    command: {
      type: 'configure',
      scenario: within(`the scenario as it stood on day ${day}`, () =>
        checkScenario(withDifferences(scenario, differences)),
      ),
    },
  }));
}

function withEraPaths(file: ScenarioFile, group: string, newName: string | null): ScenarioFile {
  if (!file.eras) return file;
  const eras = file.eras.map((era) => {
    const changes = Object.entries(era.set ?? {}).flatMap(([path, value]) => {
      const [root, name, ...rest] = path.split('.');
      if (root.toLowerCase() !== 'wizards' || name !== group) return [[path, value]];
      return newName === null ? [] : [[[root, newName, ...rest].join('.'), value]];
    });
    return era.set ? { ...era, set: Object.fromEntries(changes) } : era;
  });
  return { ...file, eras };
}

/** The eras that change the group follow it. */
export function withGroupRenamed(file: ScenarioFile, group: string, newName: string): ScenarioFile {
  const groups = Object.entries(file.wizards ?? {}).map(([name, keys]) => [name === group ? newName : name, keys]);
  return withEraPaths({ ...file, wizards: Object.fromEntries(groups) }, group, newName);
}

/** The eras' changes to the group go with it. */
export function withoutGroup(file: ScenarioFile, group: string): ScenarioFile {
  return withEraPaths(replaced(file, ['wizards', group], undefined) as ScenarioFile, group, null);
}
