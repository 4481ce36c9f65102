import { describe, expect, it } from 'vitest';
import { exported, keyedWorld, textOf } from './exchange-world.ts';

describe('exporting Text Mapper', () => {
  it('writes a line for each hex and road, with labels safe for SVG', async () => {
    const lines = (await textOf(keyedWorld(), 'a.txt')).split('\n');
    expect(lines).toContain('0101 forest village "=Kled &amp; &lt;b&gt;&#34;Sons&#34;&lt;/b&gt;"');
    expect(lines).toContain('0101-0201-0301-0302-0303-0403 road "Salt Road"');
  });

  it('defines every word that it uses, and includes nothing', async () => {
    const timeline = keyedWorld();
    timeline.edit('Scar', [{ type: 'stamp-scar', x: 200, y: 150, radiusFt: 170, ageDays: 0 }]);
    const text = await textOf(timeline, 'a.txt');
    const used = new Set([...text.matchAll(/^\d[-\d]+ ([^"\n]*)/gm)].flatMap(([, words]) => words.match(/\S+/g) ?? []));
    expect([...used]).toEqual(expect.arrayContaining(['ash', 'secret', 'road', 'oasis', 'oasis-site']));
    for (const word of used) expect(text).toMatch(new RegExp(`^${word} (attributes|xml|path attributes) `, 'm'));
    expect(text).not.toMatch(/^include/m);
  });

  it('writes dotted numbers past 99', async () => {
    const text = await textOf(keyedWorld({ firstColumn: 99 }), 'a.txt');
    expect(text).toMatch(/^100\.01 oasis oasis-site "Blue Pool"$/m);
    expect(text).toMatch(/^99\.01\.00-100\.01\.00-/m);
  });

  it('warns when Text Mapper will draw the hexes another way', async () => {
    expect((await exported(keyedWorld(), 'a.txt'))[0].advice).toEqual([]);
    expect((await exported(keyedWorld({ orientation: 'pointy' }), 'a.txt'))[0].advice[0]).toMatch(/only flat hexes/);
  });
});
