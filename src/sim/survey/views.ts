import type { Bounds } from '../../hex/grid.ts';
import type { Scar } from '../../world/state.ts';
import type { MapView, ScarView, Specks, WizardView } from '../../world/view.ts';
import { radiusBefore } from '../scars/record.ts';
import type { ScarField } from '../scars/scar-field.ts';
import type { Simulation } from '../simulation.ts';
import type { Member } from '../wizards/member.ts';
import { LandNow } from './land-now.ts';

export interface ViewOptions {
  /** Only small scars that reach into this rectangle, in feet. */
  readonly specksWithin?: Bounds;
  /** At most so many of them, the newest. */
  readonly maxSpecks?: number;
}

export function scarView(field: ScarField, scar: Scar): ScarView {
  const { rules, day } = field;
  const greenDay = scar.greenDay ?? scar.lastCastDay + rules.deadDays;
  const soilSince = (burntDay: number): number => 1 - rules.withered(Math.min(day, greenDay) - burntDay);
  return {
    id: scar.id,
    x: scar.x,
    y: scar.y,
    radiusFt: scar.radiusFt,
    ashFromFt: scar.greenDay === null ? radiusBefore(scar, day - rules.ashDays + 1) : scar.radiusFt,
    coreRadiusFt: Math.min(scar.radiusFt, scar.largestSpellFt),
    ringFt: scar.casts > 1 ? scar.grownFt / (scar.casts - 1) : rules.growthFt,
    casts: scar.casts,
    openedDay: scar.openedDay,
    lastCastDay: scar.lastCastDay,
    greenDay,
    rimRecoveryDays: field.daysToRecover(scar, 0),
    centreRecoveryDays: field.daysToRecover(scar, scar.radiusFt),
    rimSoil: soilSince(scar.lastCastDay),
    centreSoil: soilSince(scar.openedDay),
    fertility: scar.fertility,
    greatTrees: rules.hasGreatTrees(scar.id, scar.fertility),
    wizardId: scar.wizardId,
    wizardName: scar.wizardName,
  };
}

/** Every record, in the order of their last casts. */
export function recordedScars({ past, live }: ScarField): Scar[] {
  return [...past, ...live.byId.values()].sort((a, b) => a.lastCastDay - b.lastCastDay || a.id - b.id);
}

export function wizardView({ wizard, band }: Member): WizardView {
  const { id, name, path, level, group, x, y, preservedDay } = wizard;
  return { id, name, path, habit: wizard.byHand ? 'hand' : band.traits.habit, level, group, x, y, preservedDay };
}

function specksView({ specks, rules }: ScarField, { specksWithin: within, maxSpecks = Infinity }: ViewOptions): Specks {
  const chosen: number[] = [];
  for (let speck = specks.end - 1; speck >= specks.oldest && chosen.length < maxSpecks; speck--) {
    const reachFt = specks.radiusFt(speck);
    const x = specks.x(speck);
    const y = specks.y(speck);
    const outside =
      within &&
      (x + reachFt < within.left ||
        x - reachFt > within.right ||
        y + reachFt < within.top ||
        y - reachFt > within.bottom);
    if (reachFt > 0 && !outside) chosen.push(speck);
  }
  chosen.reverse();
  const column = <T extends { [index: number]: number }>(values: T, read: (speck: number) => number): T => {
    for (let index = 0; index < chosen.length; index++) values[index] = read(chosen[index]);
    return values;
  };
  const count = chosen.length;
  return {
    id: column(new Float64Array(count), (speck) => specks.id(speck)),
    x: column(new Float64Array(count), (speck) => specks.x(speck)),
    y: column(new Float64Array(count), (speck) => specks.y(speck)),
    radiusFt: column(new Float32Array(count), (speck) => specks.radiusFt(speck)),
    coreRadiusFt: column(new Float32Array(count), (speck) => Math.min(specks.largestFt(speck), specks.radiusFt(speck))),
    day: column(new Int32Array(count), (speck) => specks.day(speck)),
    fertility: column(new Uint8Array(count), (speck) => specks.fertility(speck)),
    greatTrees: column(new Uint8Array(count), (speck) =>
      Number(rules.hasGreatTrees(specks.id(speck), specks.fertility(speck))),
    ),
  };
}

export function mapView({ field, terms, population }: Simulation, options: ViewOptions): MapView {
  return {
    name: terms.scenario.name,
    day: field.day,
    map: field.map,
    land: new LandNow(field).layers(),
    scars: recordedScars(field).map((scar) => scarView(field, scar)),
    specks: specksView(field, options),
    wizards: population.members.map(wizardView),
    ashDays: field.rules.ashDays,
    deadDays: field.rules.deadDays,
    deadSoil: terms.scenario.settings.deadSoil,
    recoveryDays: field.rules.recoveryDays,
  };
}
