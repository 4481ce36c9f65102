import type { Need, Outcome } from '../../rules/rule-set.ts';
import type { Wizard } from '../../world/state.ts';
import { BARREN, FERTILE, LIFELESS } from '../../world/terrain.ts';
import { dwell, roam } from './habits.ts';
import { keepLair } from './lairs.ts';
import { findLivingGround, onLivingGround } from './living-ground.ts';
import type { Member, Stage } from './member.ts';

const outcome: Outcome = { method: 0, draw: 'none', radiusFt: 0, regreenRadiusFt: 0 };

/** Counts an action, and does to the stage's spot what it does to the land. `wizard` is null for a logged stranger. */
export function applyOutcome(stage: Stage, wizard: Wizard | null, name: string, done: Outcome, byHand: boolean): void {
  const { tally, spot } = stage;
  tally.methods[done.method]++;
  if (done.draw === 'defiling') {
    tally.defiling++;
    if (wizard) wizard.defilingCasts++;
  } else if (done.draw === 'preserving') {
    tally.preserving++;
    if (wizard) {
      wizard.preservingCasts++;
      wizard.preservedDay = stage.day;
    }
  }
  if (done.radiusFt > 0) {
    if (wizard && !spot.onScar) wizard.scarsOpened++;
    spot.defile(done.radiusFt, wizard ? wizard.id : 0, name, byHand);
  }
  if (done.regreenRadiusFt > 0) spot.regreen(done.regreenRadiusFt);
}

/** Ends a wizard's casting at the stage's spot. */
export function leaveSpot(stage: Stage, wizard: Wizard): void {
  const radiusFt = stage.spot.leave();
  if (radiusFt > wizard.widestScarFt) wizard.widestScarFt = radiusFt;
}

function act(stage: Stage, { wizard, band }: Member, need: Need): boolean {
  const before = wizard.path;
  const acted = band.rules.act(wizard, stage.spot, need, stage.random, outcome);
  if (acted) applyOutcome(stage, wizard, wizard.name, outcome, false);
  if (wizard.path !== before) {
    stage.chronicler.pathChanged(wizard, need === 'tempted' ? 'defiled in an hour of need' : 'defiled');
  }
  return acted;
}

function emergencyNeed({ spot, random }: Stage, { band }: Member): Need {
  const classesBelow = Math.max(0, Math.min(BARREN, spot.fertility) - FERTILE);
  return random.chance(band.traits.temptation * (1 << classesBelow)) ? 'tempted' : 'emergency';
}

/** A wizard goes where their habit takes them, and makes all of the day's casts there. */
export function goAndCast(stage: Stage, member: Member): void {
  const { random, spot } = stage;
  const { wizard, band } = member;
  const emergency = wizard.path !== 'defiler' && random.chance(band.emergenciesPerDay);

  let mayCast: boolean;
  if (band.habit === 'lair') {
    mayCast = keepLair(stage, member);
  } else {
    if (band.habit === 'roamer') roam(stage, wizard);
    else dwell(stage, member);
    // An emergency is met on the spot. On lifeless ground the rules may allow an item or a store.
    const staysPut = emergency || (spot.onScar && band.feedsScars);
    mayCast =
      staysPut ||
      onLivingGround(stage) ||
      findLivingGround(stage, wizard) ||
      (!spot.onScar && spot.fertility === LIFELESS);
  }
  wizard.x = spot.x;
  wizard.y = spot.y;

  if (emergency) act(stage, member, emergencyNeed(stage, member));
  if (mayCast) {
    let spells = Math.floor(band.spellsPerDay);
    if (spells < band.spellsPerDay && random.chance(band.spellsPerDay - spells)) spells++;
    while (spells > 0 && act(stage, member, 'routine')) spells--;
  }
  leaveSpot(stage, wizard);
}
