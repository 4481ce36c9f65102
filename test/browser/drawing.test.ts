import type { Browser } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect, it } from 'vitest';
import { barePage } from '../render/bare-page.ts';
import { describeInBrowser, launchChromium, openScenario } from './harness.ts';

const SMALL = { name: 'Small', map: { recipe: 'uniform', columns: 6, rows: 4 } };
const VIEWPORT = { width: 640, height: 480 };

function refuseWebgl() {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
    return kind.startsWith('webgl') ? null : getContext.call(this, kind, ...rest);
  };
}

/** Waits until the middle of the app's map has the yellow-green of scrub, which blank paper and a dead canvas do not. */
const showsScrub = (page) =>
  page.waitForFunction(() => {
    const canvas = document.querySelector('#map canvas');
    const context = new OffscreenCanvas(1, 1).getContext('2d');
    context.drawImage(canvas, canvas.width / 2 - 40, canvas.height / 2 - 40, 80, 80, 0, 0, 1, 1);
    const [red, green, blue] = context.getImageData(0, 0, 1, 1).data;
    return green > 120 && green > blue + 40 && green > red - 25;
  });

describeInBrowser('the map on screen', (visit) => {
  let openBare: Awaited<ReturnType<typeof barePage>>;
  let browser: Browser;
  beforeAll(async () => {
    openBare = await barePage('test/render/display-page.ts');
    browser = await launchChromium();
  });
  afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
  afterAll(() => browser?.close());

  /** A page that holds only the display. */
  async function visitBare({ before, ...options } = {}) {
    const page = await browser.newPage({ viewport: VIEWPORT, reducedMotion: 'reduce', ...options });
    if (before) await page.addInitScript(before);
    await openBare(page);
    return page;
  }

  it('moves the rim of a ten-mile scar by exactly a pixel a pixel, 60,000 miles from the origin', async () => {
    const page = await visitBare();
    const rims = await page.evaluate(async () => {
      const map = scrubMap({ columns: 1024, rows: 1024, hexFt: 60 * 5280 });
      const centre = centreOf(map.grid, 1024 * 1024 - 1030);
      display.setLayers({ base: 'soil' });
      display.show(viewOf(map, { scars: [scarOf({ ...centre, radiusFt: 52_800, ashFromFt: 52_500 })] }));
      await drawn(() => display.camera.goTo({ x: centre.x + 52_800, y: centre.y, radiusFt: 1 }));
      const found = [];
      for (let step = 0; step < 6; step++) {
        const at = picture();
        found.push(Array.from({ length: 640 }, (_, x) => at({ x, y: 240 })[0]).findLastIndex((red) => red < 70) + 1);
        await drawn(() => display.camera.panBy(1, 0));
      }
      return { found, ringPx: 5 / display.camera.feetPerPixel };
    });
    expect(rims).toEqual({ found: [320, 319, 318, 317, 316, 315], ringPx: 200 });
  });

  it('draws a 5-ft scar as a true circle', async () => {
    const page = await visitBare();
    const darkness = await page.evaluate(async () => {
      const map = scrubMap({ columns: 128, rows: 96, hexFt: 15_840 });
      const centre = centreOf(map.grid, 12_000);
      display.setLayers({ base: 'soil' });
      display.show(viewOf(map, { scars: [scarOf({ ...centre, radiusFt: 5 })] }));
      await drawn(() => display.camera.goTo({ ...centre, radiusFt: 5 }));
      const at = picture();
      const isGrey = ([red, , blue]) => red - blue < 35;
      const greyAround = (radius) =>
        Array.from({ length: 36 }, (_, step) => (step * Math.PI) / 18).filter((angle) =>
          isGrey(at({ x: 320 + radius * Math.cos(angle), y: 240 + radius * Math.sin(angle) })),
        ).length;
      return {
        radiusPx: Math.round(5 / display.camera.feetPerPixel),
        inside: greyAround(130),
        outside: greyAround(134),
      };
    });
    expect(darkness).toEqual({ radiusPx: 132, inside: 36, outside: 0 });
  });

  it('colours and outlines the very hexes that the model means, in all four layouts', async () => {
    const page = await visitBare();
    const found = await page.evaluate(async () => {
      const layouts = ['flat', 'pointy'].flatMap((orientation) =>
        ['odd', 'even'].map((offset) => ({ orientation, offset })),
      );
      const results = [];
      display.setLayers({ base: 'cover', grid: false });
      for (const layout of layouts) {
        const view = viewOf(scrubMap({ columns: 5, rows: 4, hexFt: 10, ...layout }));
        for (const hex of [0, 7, 13, 19]) view.land.cover[hex] = 0;
        display.setOverlay('set', { kind: 'hexes', hexes: [1, 6, 7, 18], colour: '#0000ff' });
        await drawn(() => display.show(view));
        const hexesWhere = (at, test) =>
          Array.from({ length: 20 }, (_, hex) => hex).filter((hex) => {
            const { x, y } = centreOf(view.map.grid, hex);
            return [
              [4, 0],
              [-4, 0],
              [0, 4],
              [0, -4],
            ].every(([dx, dy]) => test(at(display.camera.toScreen({ x: x + dx, y: y + dy }))));
          });
        results.push([hexesWhere(picture(), ([red]) => red > 200), hexesWhere(picture(1), (pixel) => pixel[3] > 0)]);
      }
      return results;
    });
    expect(found).toEqual(
      Array(4).fill([
        [0, 7, 13, 19],
        [1, 6, 7, 18],
      ]),
    );
  });

  for (const [painter, before] of [['webgl'], ['atlas', refuseWebgl]]) {
    it(`stops a scar at the edge of the map and of what players have seen (${painter})`, async () => {
      const page = await visitBare({ before });
      await page.evaluate(() => {
        const map = scrubMap({ columns: 5, rows: 4, hexFt: 10 }, { visibility: new Uint8Array(20) });
        map.visibility.set([0, 1, 2], 6);
        const view = viewOf(map, { scars: [scarOf({ x: 0, y: 0, radiusFt: 500 })] });
        view.land.defiled.fill(1);
        view.land.cover.fill(0);
        display.show(playersView(view));
        globalThis.scarred = () => {
          const at = picture();
          const spots = [...[6, 7, 8].map((hex) => centreOf(map.grid, hex)), { x: -6.5, y: 10 }];
          return spots
            .map((spot) => at(display.camera.toScreen(spot)))
            .map(([red, , blue, alpha]) => alpha > 0 && red < 150 && red - blue < 35);
        };
      });
      expect(await page.evaluate(() => display.ready)).toBe(painter);
      await page.waitForFunction(() => display.framesDrawn > 0 && scarred()[0]);
      expect(await page.evaluate(() => scarred())).toEqual([true, false, false, false]);
    });
  }

  it('animates briefly after the day changes, and then draws nothing', async () => {
    const page = await visitBare({ reducedMotion: 'no-preference' });
    const frames = await page.evaluate(async () => {
      const view = viewOf(scrubMap({ columns: 5, rows: 4, hexFt: 10 }), { wizards: [wizardOf({ id: 1, x: 9, y: 9 })] });
      await drawn(() => display.show(view));
      const still = display.framesDrawn;
      await drawn(() => display.show({ ...view, day: 101 }));
      for (let last = -1; last !== display.framesDrawn; await pause(1500)) last = display.framesDrawn;
      let requests = 0;
      const request = requestAnimationFrame;
      globalThis.requestAnimationFrame = (callback) => ++requests && request(callback);
      await pause(1000);
      return { animated: display.framesDrawn > still + 1, requests };
    });
    expect(frames).toEqual({ animated: true, requests: 0 });
  });

  it('pans, zooms and picks by mouse and keyboard, and lends the pointer to a tool', async () => {
    const page = await visitBare();
    await page.evaluate(async () => {
      globalThis.heard = [];
      display.onPick(({ hex }) => heard.push(`pick ${hex}`));
      await drawn(() => display.show(viewOf(scrubMap({ columns: 9, rows: 9, hexFt: 10 }))));
      display.camera.goTo({ x: 34.64, y: 40, radiusFt: 26.4 });
    });
    const drag = async (button) => {
      await page.mouse.move(320, 240);
      await page.mouse.down({ button });
      await page.mouse.move(320, 190);
      await page.mouse.up({ button });
    };
    await page.mouse.click(320, 240);
    await drag('left');
    await page.keyboard.press('Enter');
    await page.evaluate(() => {
      const note = (name) => (at) => void heard.push(`${name} ${at.hex}`);
      display.setTool({ down: note('down'), move: note('move'), up: note('up') });
    });
    await drag('left');
    await drag('middle');
    await page.keyboard.press('ArrowRight');
    await page.keyboard.press('Space');
    await page.keyboard.press('+');
    expect(await page.evaluate(() => heard)).toEqual([
      'pick 40',
      'pick 49',
      'down 49',
      'move 40',
      'up 40',
      'down 60',
      'up 60',
    ]);
    expect(await page.evaluate(() => display.camera.feetPerPixel)).toBeCloseTo(0.125, 6);
  });

  it('takes a brush stroke back when a second finger turns it into a pinch', async () => {
    const page = await visitBare({ hasTouch: true });
    await page.evaluate(async () => {
      globalThis.heard = [];
      await drawn(() => display.show(viewOf(scrubMap({ columns: 9, rows: 9, hexFt: 10 }))));
      display.camera.goTo({ x: 34.64, y: 40, radiusFt: 26.4 });
      display.setTool({
        down: () => heard.push('down'),
        up: () => heard.push('up'),
        cancel: () => heard.push('cancel'),
      });
    });
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...xs) =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints: xs.map((x, id) => ({ x, y: 240, id })) });
    await touch('touchStart', 270);
    await touch('touchStart', 270, 370);
    await touch('touchMove', 220, 420);
    await touch('touchEnd');
    await page.waitForFunction(() => Math.abs(display.camera.feetPerPixel - 0.1) < 1e-6);
    expect(await page.evaluate(() => heard)).toEqual(['down', 'cancel']);
  });

  it('shows the atlas’s drawing in the app when there is no WebGL', async () => {
    const { page, errors } = await visit({ before: refuseWebgl });
    await openScenario(page, SMALL);
    await showsScrub(page);
    expect(await page.locator('#map').getAttribute('data-painter')).toBe('atlas');
    expect(errors).toEqual([]);
  });

  for (const restored of [true, false]) {
    it(`draws again after its WebGL context is lost ${restored ? 'and given back' : 'for good'}`, async () => {
      const { page, errors } = await visit();
      await openScenario(page, SMALL);
      await showsScrub(page);
      await page.evaluate(async (restored) => {
        const canvas = document.querySelector('#map canvas');
        const switches = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
        const lost = new Promise((resolve) => canvas.addEventListener('webglcontextlost', () => setTimeout(resolve)));
        switches.loseContext();
        await lost;
        if (restored) switches.restoreContext();
        globalThis.framesWhenLost = Number(document.querySelector('#map').dataset.frames);
      }, restored);
      await page.waitForFunction(() => Number(document.querySelector('#map').dataset.frames) > framesWhenLost);
      await showsScrub(page);
      expect(await page.locator('#map').getAttribute('data-painter')).toBe('webgl');
      expect(await page.locator('#map canvas').count()).toBe(2);
      expect(errors).toEqual([]);
    });
  }
});
