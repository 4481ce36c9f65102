import { describe, expect, it } from 'vitest';
import { ashmap } from './ashmap.ts';

const run = (flags: string, ...more: string[]) => ashmap(['cast', ...flags.split(' '), ...more]);
const json = (flags: string, ...more: string[]) => JSON.parse(run(flags, ...more, '--json').stdout);
const D20 = '--rules d20 --ground';
const SAGA = '--rules saga --ground';

describe('ashmap cast', () => {
  it.each([
    [
      `${D20} barren --method defile --spell 3 --level 5`,
      { radiusFt: 51, initiative: 0, casterLevel: 5, path: 'defiler' },
    ],
    [
      `${D20} barren --method rite --spell 3`,
      { radiusFt: 0, initiative: 2, casterLevel: 4, damage: 3, path: 'preserver' },
    ],
    [`${D20} fertile --method defile --spell 1 --earlier 3`, { radiusFt: 17 }],
    [`${D20} scrub-plains --spell 5 --earlier 3,1`, { radiusFt: 25 }],
    [`${D20} fertile --spell 5 --earlier 3,1 --set settings.growthPerCast=3ft`, { radiusFt: 21 }],
    [`${D20} fertile --method preserve --spell 1 --on-scar`, { radiusFt: 0, initiative: 2 }],
    [`${D20} fertile --method recover --spell 5`, { casterLevel: 11, staggeredRounds: 5 }],
    [
      `${D20} lush --spell 3 --path preserver --defiled-before 1 --roll 16`,
      { path: 'tainted', odds: { corrupted: 0.75 } },
    ],
    [`${SAGA} barren --method defile --spell 60`, { radiusFt: 360, actionPenalty: 3 }],
    [`${SAGA} fertile --method infuse --stored 12`, { regreenRadiusFt: 18, stored: 0, path: 'preserver' }],
  ])('%s', (flags, expected) => {
    expect(json(flags)).toMatchObject(expected);
  });

  it('takes cards from the table, and repeats the rest from a seed', () => {
    const flags = `${SAGA} fertile --method defile --spell 12 --reason 7`;
    const first = json(flags, '--cards', '6 moons, 3 orbs');
    expect(first).toMatchObject({ gathering: 'success', difficulty: 8, radiusFt: 18, odds: { corrupted: 0 } });
    expect(json(flags, '--cards', '6 moons, 3 orbs', '--seed', first.seed)).toEqual(first);
  });

  it('spells out the odds and the working for a reader', () => {
    const { stdout } = run(`${D20} barren --spell 3 --path preserver --roll 13`);
    expect(stdout).toMatch(/Becomes a defiler +65%/);
    expect(stdout).toContain('a roll of 13 against a death save of 14. Missed');
    expect(stdout).toContain("The scar's radius is 51 ft.");
  });

  it.each([
    [`${D20} lush --method preserve --spell 1 --path defiler`, 'A defiler can no longer preserve.'],
    [`${D20} obsidian --spell 1`, 'obsidian has no energy'],
    [`${D20} lush --spell 4 --level 5`, 'no slot for a 4th-level spell'],
    [`${D20} lush --method recover --spell 2 --insight 3 --recovered 2`, 'Insight allows 1 more spell level'],
    [`${D20} lush --spell 1 --roll 21`, '--roll: "21" is out of range'],
    [`${D20} lush --spell 1 --reason 7`, '--reason: not a flag of the d20 rules.'],
    [`${D20} lush`, '--spell: missing'],
    [`${SAGA} lush --spell 5 --cards 10moons`, '--cards: "10moons" is not in the deck'],
    [`${SAGA} lush --spell 5 --reason 5 --stored 26`, '--stored: with Reason 5, a store holds at most 25.'],
  ])('refuses %s', (flags, reason) => {
    expect(run(flags)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(reason) });
  });
});
