// Measures the figures of docs/performance.md. `npm run bench -- speed drawing` runs only the parts named.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build, createServer } from 'vite';

const BUILT = 'node_modules/.bench';
const node = (...args) => execFileSync(process.execPath, args, { encoding: 'utf8' });
const measure = (name, options = {}) => JSON.parse(node(`${BUILT}/cases.js`, name, JSON.stringify(options)));
const figure = (value) => Number(value.toPrecision(3));
const report = (what, value, target, detail) => console.log(`| ${what} | ${figure(value)} | ${target} | ${detail} |`);
const ratio = (what, over, under, target, unit = 's') =>
  report(what, over / under, target, `${figure(over)} ${unit} against ${figure(under)} ${unit}`);

/** The quickest of three, as other work on the machine only ever slows a run. */
const best = (run) => Math.min(run(), run(), run());
const scrub = (changes, years, warmUp = 0) => best(() => measure('play', { name: 'scrub', changes, years, warmUp }));
const LARGEST = { 'map.columns': 1024, 'map.rows': 1024 };

function sweepSeconds(jobs) {
  const folder = mkdtempSync(join(tmpdir(), 'ashmap-bench-'));
  const start = performance.now();
  node('dist/node/cli.js', 'sweep', 'verdant-belt', '--runs', '80', '--jobs', String(jobs), '-o', folder);
  rmSync(folder, { recursive: true });
  return (performance.now() - start) / 1000;
}

/** Runs a TypeScript module of the tests as it is, without bundling. */
async function withModule(path, use) {
  const server = await createServer({ server: { middlewareMode: true, ws: false }, logLevel: 'error' });
  try {
    return await use(await server.ssrLoadModule(path));
  } finally {
    await server.close();
  }
}

async function firstPageScripts({ launchChromium, serveApp, ready }) {
  const [browser, app] = await Promise.all([launchChromium(), serveApp()]);
  const context = await browser.newContext({ serviceWorkers: 'block' });
  const paths = new Set();
  context.on('request', (request) => paths.add(new URL(request.url()).pathname));
  const page = await context.newPage();
  await page.goto(app.url);
  await ready(page);
  await page.waitForLoadState('networkidle');
  await browser.close();
  app.stop();
  return [...paths].filter((path) => path.endsWith('.js')).map((path) => path.slice(new URL(app.url).pathname.length));
}

const PARTS = {
  speed() {
    const bare = best(() => (500 * 375 * 100) / Number(node('test/bench/bare.mjs', '100')));
    const d20 = scrub({}, 100);
    ratio('500 defilers for 100 years, against the bare loop', d20, bare, 'at most 16');
    ratio('The same under saga, against d20', scrub({ rules: 'saga' }, 100), d20, 'at most 2');
  },

  scale() {
    const small = scrub({}, 15, 2);
    ratio('A year on 1024 x 1024, against 128 x 96', scrub(LARGEST, 15, 2) / 15, small / 15, 'at most 4');
    const tablelands = (changes) => best(() => measure('play', { name: 'tablelands', changes, years: 40 })) / 40;
    ratio('The same for `tablelands`, with its roads', tablelands(LARGEST), tablelands({}), 'at most 4');
    const tenfold = { 'map.columns': 405, 'map.rows': 304, 'wizards.lairs.count': 400, 'wizards.roamers.count': 4600 };
    ratio('Ten times the wizards on ten times the area', scrub(tenfold, 15, 2), small, 'at most 15');
    const generate = (side) => best(() => measure('generate', { columns: side, rows: side }));
    ratio('Generating 16 times the hexes', generate(1024), generate(256), 'about 16');
  },

  deep() {
    const { total, lastOverFirst, saveMb, plantLife, slowestSeek, peakMb } = measure('deepTime');
    report(
      '`green-age`: the last century against the first, wizard for wizard',
      lastOverFirst,
      'at most 1.5',
      `ends at ${figure(100 * plantLife)}% plant life`,
    );
    report('Its peak memory with checkpoints, MB', peakMb, 'under 300', '');
    report('Its save, MB', saveMb, 'under 10', '');
    ratio('Playing it, against the slowest of 200 seeks', total, slowestSeek, 'at least 20');
  },

  limits() {
    for (const [what, name] of [
      ['A save of 5,000 saga wizards on 1024 x 1024 after 12 years, MB', 'largest'],
      ['A save of one lair after 100,000 years, MB', 'longest'],
    ]) {
      const { saveMb, opens } = measure(name);
      report(what, saveMb, 'under 64', opens ? 'opens with the same hash' : 'DOES NOT OPEN THE SAME');
    }
  },

  sweep() {
    ratio('A sweep on one job, against two', sweepSeconds(1), sweepSeconds(2), 'at least 1.7');
  },

  async drawing() {
    const { small, medium, large, polygonsMs } = await withModule('test/bench/drawing.ts', (bench) =>
      bench.measureDrawing(),
    );
    ratio(
      'A panning frame at 1024 x 1024 against 128 x 96, whole map',
      large.wholeMs,
      small.wholeMs,
      'at most 1.5',
      'ms',
    );
    ratio('The same at 20 px a hex', large.closeMs, small.closeMs, 'at most 1.5', 'ms');
    ratio(
      'One `Graphics` polygon a hex at 512 x 512, against our frame',
      polygonsMs,
      medium.wholeMs,
      'at least 10',
      'ms',
    );
    report('Frames drawn while idle', small.idleFrames + medium.idleFrames + large.idleFrames, '0', '');
  },

  async page() {
    const scripts = await withModule('test/browser/harness.ts', firstPageScripts);
    const bytes = scripts.reduce((sum, path) => sum + gzipSync(readFileSync(join('dist/app', path))).length, 0);
    report(
      'Gzipped script of the first page, its worker included, KB',
      bytes / 1000,
      'at most 400',
      `${scripts.length} files`,
    );
  },
};

await build({ logLevel: 'error', build: { ssr: 'test/bench/cases.ts', outDir: BUILT } });
console.log(`${cpus().length} cores of ${cpus()[0].model}, Node ${process.version}\n`);
console.log('| Measure | Reached | Target | Detail |\n|---|---|---|---|');
const chosen = process.argv.slice(2);
for (const name of chosen.length > 0 ? chosen : Object.keys(PARTS)) await PARTS[name]();
