import { Random } from '../../random/stream.ts';
import type { RuleSetFactory } from '../../rules/rule-set.ts';
import { InputError } from '../../world/input-error.ts';
import { formatCount, LIMITS } from '../../world/limits.ts';
import { FIRST_HAND_ID } from '../../world/map.ts';
import type { Scenario, ScenarioFile, WizardGroup } from '../../world/scenario.ts';
import { readGroup } from '../../world/scenario-reading.ts';
import type { Wizard } from '../../world/state.ts';
import { copyWizard, doPenance, keepAnniversary, newWizard } from './career.ts';
import { goAndCast } from './casting.ts';
import { startingPoint } from './habits.ts';
import { type Band, bandOf, type Member, type Stage } from './member.ts';
import { wizardName } from './names.ts';

/** The scenario as it stands today, both as written and as read. */
export interface Terms {
  readonly file: ScenarioFile;
  readonly scenario: Scenario;
}

/** Every wizard, in the order in which they act. */
export class Population {
  members: Member[];
  nextId: number;
  private terms: Terms;
  /** Where each will wake tomorrow, only as a hint for fetching memory early. */
  private bases = new Int32Array(0);
  private baseHexes = new Int32Array(0);
  private bands = new Map<string, Band>();
  private readonly createRules: RuleSetFactory;

  constructor(terms: Terms, createRules: RuleSetFactory, wizards: readonly Wizard[], nextId: number) {
    this.terms = terms;
    this.createRules = createRules;
    this.nextId = nextId;
    this.members = wizards.map((wizard) => ({ wizard: copyWizard(wizard), band: this.bandFor(wizard) }));
  }

  save(): Wizard[] {
    return this.members.map(({ wizard }) => copyWizard(wizard));
  }

  liveOneDay(stage: Stage): void {
    const { members } = this;
    const { day, field } = stage;
    if (this.baseHexes.length !== members.length) {
      this.baseHexes = new Int32Array(members.length);
      this.bases = new Int32Array(2 * members.length);
    }
    const { bases, baseHexes } = this;
    field.specks.prefetch(bases);
    field.ledger.prefetch(baseHexes);
    for (let index = 0; index < members.length; index++) {
      const member = members[index];
      const { wizard, band } = member;
      band.rules.rest(wizard);
      if (wizard.byHand) continue;
      if (day >= wizard.deathDay && !band.traits.immortal) {
        members[index] = this.recruit(stage, wizard.group, wizard.traits, band);
        stage.chronicler.died(wizard, members[index].wizard);
        continue;
      }
      if (day >= wizard.anniversary) keepAnniversary(stage, member);
      if (wizard.penance) doPenance(stage, member);
      else goAndCast(stage, member);
      bases[2 * index] = wizard.baseX;
      bases[2 * index + 1] = wizard.baseY;
      baseHexes[index] = wizard.baseHex;
    }
  }

  find(id: number): Member | undefined {
    return this.members.find(({ wizard }) => wizard.id === id);
  }

  nameOf(id: number): string {
    return this.find(id)?.wizard.name ?? (id < FIRST_HAND_ID ? wizardName(this.terms.scenario.seed, id) : '');
  }

  /** Adds a wizard who belongs to no group. They have their own dice, so that placing one disturbs no one else. */
  place(who: Pick<Wizard, 'id' | 'name' | 'x' | 'y' | 'byHand' | 'traits'> & { hex: number }, day: number): void {
    if (this.members.length >= LIMITS.wizards)
      throw new InputError(`the limit is ${formatCount(LIMITS.wizards)} wizards.`);
    const { seed } = this.terms.scenario;
    const identity = { ...who, name: who.name.trim() || wizardName(seed, who.id), group: '', homeId: null };
    const band = this.bandFor(identity);
    const wizard = newWizard(identity, band, day, Random.seeded(seed, `wizard ${who.id}`));
    this.remove(who.id);
    this.members.push({ wizard, band });
  }

  remove(id: number): void {
    this.members = this.members.filter(({ wizard }) => wizard.id !== id);
  }

  /** Dismisses every group's members, so that the groups are filled afresh. */
  disband(): void {
    this.members = this.members.filter(({ wizard }) => wizard.traits !== null);
    this.nextId = 1;
  }

  /** Brings everyone under new terms: groups grow or shrink to their counts, and members take up what changed. */
  adopt(stage: Stage, terms: Terms): void {
    const groups = terms.scenario.wizards;
    this.terms = terms;
    this.bands = new Map();

    const counts = new Map<string, number>();
    this.members = this.members.filter(({ wizard: { group, traits } }) => {
      if (traits) return true;
      counts.set(group, (counts.get(group) ?? 0) + 1);
      return Object.hasOwn(groups, group) && (counts.get(group) as number) <= groups[group].count;
    });
    for (const member of this.members) this.reform(stage, member, this.bandFor(member.wizard));
    for (const [group, { count }] of Object.entries(groups)) {
      const band = this.bandFor({ group, traits: null });
      for (let have = counts.get(group) ?? 0; have < count; have++)
        this.members.push(this.recruit(stage, group, null, band));
    }
  }

  /** A sheet is made again only if the rule set, or the group's path or level, has changed under it. */
  private reform(stage: Stage, member: Member, band: Band): void {
    const { wizard, band: old } = member;
    const { path, level, habit } = band.traits;
    member.band = band;
    if (habit !== old.traits.habit) wizard.inLair = false;
    const newPath = path !== old.traits.path && path !== wizard.path;
    const levelChanged = level.join() !== old.traits.level.join();
    const newLevel = levelChanged ? Math.min(level[1], Math.max(level[0], wizard.level)) : wizard.level;
    if (!newPath && newLevel === wizard.level && band.rules.id === old.rules.id) return;
    if (newPath) {
      wizard.path = path;
      wizard.pathHistory = [...wizard.pathHistory, { day: stage.day, path, cause: 'changed with the times' }];
    }
    wizard.level = newLevel;
    wizard.sheet = band.rules.newSheet(wizard.path, newLevel, stage.random);
    wizard.penance = null;
  }

  private recruit(stage: Stage, group: string, traits: Wizard['traits'], band: Band): Member {
    const id = this.nextId++;
    const name = `${band.traits.title} ${wizardName(this.terms.scenario.seed, id)}`.trim();
    const identity = { id, name, group, traits, byHand: false, ...startingPoint(stage, band.traits.habit) };
    return { wizard: newWizard(identity, band, stage.day, stage.random), band };
  }

  private bandFor({ group, traits }: Pick<Wizard, 'group' | 'traits'>): Band {
    const { file, scenario } = this.terms;
    const key = JSON.stringify(traits ?? group);
    let band = this.bands.get(key);
    if (!band) {
      const read: WizardGroup = traits ? readGroup(file, traits, '') : scenario.wizards[group];
      band = bandOf(read, this.createRules(scenario.rules, { ...scenario.settings, ...read }));
      this.bands.set(key, band);
    }
    return band;
  }
}
