import 'pixi.js/unsafe-eval';
import 'pixi.js/mesh';
import { Ticker, WebGLRenderer } from 'pixi.js';
import type { Frame, Painter, PainterEvents } from '../frame.ts';
import { Scene } from './scene.ts';

/** How long the browser gets to give a lost context back, before a new one is made. */
const RESTORE_WAIT_MS = 1500;
/** A GPU that takes longer than this over a frame draws fewer pixels while the picture moves. */
const SLOW_FRAME_MS = 70;
const LEAST_HURRIED_RESOLUTION = 0.6;

export async function createWebglPainter(
  canvas: HTMLCanvasElement,
  gl: WebGL2RenderingContext,
  events: PainterEvents,
): Promise<Painter> {
  const renderer = new WebGLRenderer();
  await renderer.init({ canvas, context: gl, skipExtensionImports: true, gcActive: false, clearBeforeRender: false });
  // Pixi's housekeeping would otherwise wake the page sixty times a second.
  Ticker.system.stop();
  const scene = new Scene();
  const listening = new AbortController();
  let restoreTimer = 0;
  let pending: { fence: WebGLSync; sentMs: number; full: boolean } | null = null;
  /** The last few frames at full resolution. The quickest counts, since the others may have compiled a shader. */
  let framesMs = [0, 0, 0];

  const onLost = (): void => {
    pending = null;
    restoreTimer = window.setTimeout(events.lost, RESTORE_WAIT_MS);
  };
  const onRestored = (): void => {
    clearTimeout(restoreTimer);
    events.repaint();
  };
  canvas.addEventListener('webglcontextlost', onLost, { signal: listening.signal });
  canvas.addEventListener('webglcontextrestored', onRestored, { signal: listening.signal });

  return {
    kind: 'webgl',
    canvas,

    isBusy(): boolean {
      if (!pending || gl.isContextLost()) return false;
      if (gl.getSyncParameter(pending.fence, gl.SYNC_STATUS) === gl.UNSIGNALED) return true;
      if (pending.full) framesMs = [...framesMs.slice(1), performance.now() - pending.sentMs];
      gl.deleteSync(pending.fence);
      pending = null;
      return false;
    },

    paint(frame: Frame, hurried: boolean): boolean {
      if (gl.isContextLost()) return true;
      const { camera, pixelRatio } = frame;
      const full = !hurried || Math.min(...framesMs) < SLOW_FRAME_MS;
      const resolution = full ? pixelRatio : Math.max(LEAST_HURRIED_RESOLUTION, pixelRatio / 2);
      if (renderer.width !== camera.width || renderer.height !== camera.height || renderer.resolution !== resolution)
        renderer.resize(camera.width, camera.height, resolution);
      scene.update(frame, resolution);
      renderer.render(scene.stage);
      const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
      pending = fence && { fence, sentMs: performance.now(), full: full && hurried };
      gl.flush();
      return full;
    },

    destroy(): void {
      listening.abort();
      clearTimeout(restoreTimer);
      renderer.destroy();
      scene.destroy();
    },
  };
}
