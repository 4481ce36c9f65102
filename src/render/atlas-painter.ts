import { drawPage } from '../atlas/page.ts';
import { BARE_MAP } from '../atlas/page-options.ts';
import { PALETTE } from '../atlas/palette.ts';
import type { Bounds } from '../hex/grid.ts';
import type { WorldMap } from '../world/map.ts';
import type { MapView } from '../world/view.ts';
import type { Frame, Painter, PainterEvents } from './frame.ts';
import { canvasContext, fitCanvas } from './glyphs.ts';
import { isPlayersView } from './veil.ts';

/** A page takes a while to draw, so the next waits this many times as long, and the page stays responsive. */
const REST_PER_WORK = 1.5;

interface Picture extends Pick<Frame, 'view' | 'layers' | 'pixelRatio'> {
  readonly bounds: Bounds;
  readonly canvas: HTMLCanvasElement;
}

// The atlas keeps each map's relief, so the same map must come back each time.
const bareMaps = new WeakMap<WorldMap, WorldMap>();

async function drawPicture(frame: Frame): Promise<Picture> {
  const { view, layers, camera, pixelRatio } = frame;
  const { base: layer, before, grid, scars } = layers;
  const bounds = camera.bounds();
  const map = bareMaps.get(view.map) ?? { ...view.map, places: [], roads: [], labels: [] };
  bareMaps.set(view.map, map);
  const hexPx = map.grid.hexFt / camera.feetPerPixel;
  const options = { ...BARE_MAP, layer, before, grid, scars, hexPx, window: bounds, players: isPlayersView(view) };
  const { svg, width, height } = drawPage({ ...view, map, wizards: [] }, options);

  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svg], { type: 'image/svg+xml' }));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const context = canvasContext(Math.round(width * pixelRatio), Math.round(height * pixelRatio));
  context.drawImage(image, 0, 0, context.canvas.width, context.canvas.height);
  // Reading a pixel makes the browser do now the work that it would put off, so that it is counted.
  context.getImageData(0, 0, 1, 1);
  return { view, layers, pixelRatio, bounds, canvas: context.canvas };
}

const isAkin = (one: MapView, other: MapView): boolean =>
  one.name === other.name && one.map.grid.hexFt === other.map.grid.hexFt && isPlayersView(one) === isPlayersView(other);

function shows(picture: Picture, { view, layers, camera, pixelRatio }: Frame): boolean {
  const samePlace = JSON.stringify(picture.bounds) === JSON.stringify(camera.bounds());
  return samePlace && picture.view === view && picture.layers === layers && picture.pixelRatio === pixelRatio;
}

/** The map without WebGL: the atlas's page of what is in sight. The last page is slid and stretched until the next is ready. */
export function createAtlasPainter(events: PainterEvents): Painter {
  const context = canvasContext(1, 1);
  let picture: Picture | null = null;
  let drawing = false;
  let nextMs = 0;

  async function refresh(frame: Frame): Promise<void> {
    const startMs = performance.now();
    drawing = true;
    picture = await drawPicture(frame).finally(() => {
      drawing = false;
    });
    nextMs = performance.now() + REST_PER_WORK * (performance.now() - startMs);
    events.repaint();
  }

  return {
    kind: 'atlas',
    canvas: context.canvas,
    isBusy: (): boolean => false,

    paint(frame: Frame, hurried: boolean): boolean {
      const { camera, view } = frame;
      // The GM's picture must not linger under the players' marks, nor one world's under another's.
      if (picture && picture.view.map !== view.map && !isAkin(picture.view, view)) picture = null;
      fitCanvas(context, frame);
      context.fillStyle = PALETTE.paper;
      context.fillRect(0, 0, camera.width, camera.height);
      if (picture) {
        const first = camera.toScreen({ x: picture.bounds.left, y: picture.bounds.top });
        const last = camera.toScreen({ x: picture.bounds.right, y: picture.bounds.bottom });
        context.drawImage(picture.canvas, first.x, first.y, last.x - first.x, last.y - first.y);
        if (shows(picture, frame)) return true;
      }
      // A hand on the map matters more than a sharp picture, but days that pass must be seen to.
      const canWait = hurried && (picture?.view === view || performance.now() < nextMs);
      if (!drawing && !canWait) void refresh(frame);
      return false;
    },

    destroy(): void {
      picture = null;
    },
  };
}
