import fc from 'fast-check';
import { centreOf } from '../../src/hex/grid.ts';
import { InputError } from '../../src/world/input-error.ts';
import { withValue } from '../../src/world/scenario-paths.ts';

const HERO = 2_000_000_000;
const at = (timeline, hex) => centreOf(timeline.map.grid, hex);

/** One of each kind of command, made from a hex and a small number. */
const MAKERS = [
  (_, hex, n) => ({ type: 'paint', hexes: [hex, hex >> 1], terrain: ['forest', 'silt', 'obsidian'][n % 3] }),
  (_, hex) => ({ type: 'paint', hexes: [hex], fertility: 'lush' }),
  (_, hex) => ({ type: 'lock', hexes: [hex], locked: true }),
  (_, __, n) => ({ type: 'reroll', seed: String(n), generator: 1 }),
  (_, hex) => ({ type: 'reveal', hexes: [hex], visibility: 'hidden' }),
  (t, hex) => ({
    type: 'put-place',
    place: { id: t.freshId(), name: 'Kesh', kind: 'village', hex, note: '', secret: false, secretNote: false },
  }),
  (t, hex) => ({ type: 'put-road', road: { id: t.freshId(), name: '', hexes: [hex, 0] } }),
  (t, hex) => ({ type: 'put-label', label: { id: t.freshId(), text: 'Here', ...at(t, hex), secret: true } }),
  (t, _, n) => ({ type: 'remove', what: 'place', id: t.map.places[n % t.map.places.length]?.id ?? 0 }),
  (_, __, n) => ({ type: 'remove', what: 'wizard', id: n }),
  (_, hex) => ({ type: 'note', hex, text: 'A well', secret: false }),
  (t, hex) => ({
    type: 'add-wizard',
    id: t.freshId(),
    name: '',
    ...at(t, hex),
    byHand: false,
    traits: { habit: 'lair' },
  }),
  (t, hex) => ({
    type: 'add-wizard',
    id: HERO,
    name: 'Hero',
    ...at(t, hex),
    byHand: true,
    traits: { path: 'preserver', level: 9 },
  }),
  (t, hex, n) => ({ type: 'move-wizard', id: n, ...at(t, hex) }),
  (_, __, n) => ({ type: 'rename-wizard', id: n, name: 'Nobody' }),
  (t, hex, n) => ({ type: 'stamp-scar', ...at(t, hex), radiusFt: 300 * n, ageDays: 70 * n }),
  (t, hex, n) => ({
    type: 'cast',
    wizardId: n % 2 ? HERO : n,
    ...at(t, hex),
    method: 'defile',
    spell: 3,
    seed: String(n),
  }),
  (t, hex) => ({ type: 'log-cast', ...at(t, hex), spell: 3, method: 'defile', wizard: 'Hero' }),
  (t, _, n) => ({
    type: 'configure',
    scenario: withValue(withValue(t.scenario, 'settings.deadDays', 40 * n), 'wizards.lairs.count', n % 4),
  }),
  (t, _, n) => ({ type: 'configure', scenario: withValue(t.scenario, 'rules', n % 2 ? 'saga' : 'd20') }),
];

/** A sitting at the workbench on the `busy` map: going to a day, then making an edit, several times over. */
export const anySitting = fc.array(
  fc.record({
    day: fc.oneof(fc.constant(0), fc.nat(700)),
    kind: fc.nat(MAKERS.length - 1),
    hex: fc.nat(24 * 18 - 1),
    n: fc.integer({ min: 1, max: 12 }),
  }),
  { minLength: 1, maxLength: 8 },
);

/** Returns how many of the edits were taken. */
export function sit(timeline, sitting) {
  let taken = 0;
  for (const { day, kind, hex, n } of sitting) {
    timeline.seek(day);
    try {
      timeline.edit('Edit', [MAKERS[kind](timeline, hex, n)]);
      taken++;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }
  return taken;
}
