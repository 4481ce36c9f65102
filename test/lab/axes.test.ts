import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readVary, valuesOf } from '../../src/lab/axes.ts';
import { InputError } from '../../src/world/input-error.ts';
import { TRIAL } from './trial.ts';

describe('an axis', () => {
  it.each([
    ['rules=d20,saga', ['d20', 'saga']],
    [' settings.growthPerCast = 0ft, 3 ft ,5ft,', ['0ft', '3 ft', '5ft']],
    ['wizards.lairs.count=0:10:4', ['0', '4', '8']],
    ['wizards.lairs.count=1,10:30:10,100', ['1', '10', '20', '30', '100']],
    ['wizards.lairs.count=6:2:2', ['6', '4', '2']],
    ['wizards.lairs.count=6:2:-2', ['6', '4', '2']],
    ['settings.temptation=0:0.3:0.1', ['0', '0.1', '0.2', '0.3']],
    ['settings.temptation=0%:5%:2.5%', ['0%', '2.5%', '5%']],
    ['settings.temptation=0:1:50%', ['0%', '50%', '100%']],
    ['settings.growthPerCast=0:10:5FT', ['0ft', '5ft', '10ft']],
    ['settings.growthPerCast=1yd:3yd:3ft', ['3ft', '6ft', '9ft']],
    ['wizards.lairs.leaveAt=never,1mi:2mi:1mi', ['never', '1mi', '2mi']],
    ['wizards.lairs.level=[5,9],[10, 14],3', ['[5,9]', '[10, 14]', '3']],
    ['wizards.lairs={"count":1,"title":"a]"},{"count":2}', ['{"count":1,"title":"a]"}', '{"count":2}']],
    ['settings.spellsPerDay=0,5; 1,5', ['0,5', '1,5']],
    ['name="Tyr, free",Urik', ['Tyr, free', 'Urik']],
    ['map.seed=1:3:1', ['1', '2', '3']],
  ])('reads %s', (written, values) => {
    expect(readVary(TRIAL, written).values).toEqual(values);
  });

  it.each([
    ['settings.growthPerCast', 'should be PATH=VALUES'],
    ['settings.growthPerCost=1ft', 'Did you mean "growthPerCast"?'],
    ['wizards.lairs.count=1:5', 'should be from:to:step'],
    ['wizards.lairs.count=1:5:0', 'cannot be 0'],
    ['wizards.lairs.count=1:x:1', '"x" is not a number'],
    ['wizards.lairs.count=500,1,000', 'a comma inside a number'],
    ['settings.temptation=0:1:1e-9', 'more than the limit of 2,500'],
    ['settings.growthPerCast=1%:5ft:1ft', 'mixes a percentage'],
    ['wizards.lairs.level=[5,9', 'brackets'],
  ])('refuses %s', (written, cause) => {
    expect(() => readVary(TRIAL, written)).toThrow(cause);
  });

  it('reads or refuses any scrambled text, and never gives NaN', () => {
    const pieces = fc.constantFrom(...'0 1 25 . , ; : - % ft mi e 308 [ ] { " \\ = never'.split(' '), ' ');
    const property = fc.property(fc.array(pieces, { maxLength: 12 }), (parts) => {
      try {
        expect(readVary(TRIAL, `settings.leaveAt=${parts.join('')}`).values.join()).not.toMatch(/NaN|Infinity/);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
    });
    fc.assert(property, { seed: 6, numRuns: 2000 });
  });

  it('is crossed with the next, which changes faster', () => {
    const axes = ['rules=d20,saga', 'wizards.lairs.count=1:3:1'].map((written) => readVary(TRIAL, written));
    expect([0, 1, 2, 3, 5].map((setting) => valuesOf(axes, setting).join())).toEqual([
      'd20,1',
      'd20,2',
      'd20,3',
      'saga,1',
      'saga,3',
    ]);
  });
});
