import 'pixi.js/unsafe-eval';
import 'pixi.js/mesh';
import { Container, RenderTexture, Ticker, WebGLRenderer } from 'pixi.js';
import { PALETTE } from '../../atlas/palette.ts';
import type { Frame, Painter, PainterEvents } from '../frame.ts';
import { GpuWatch } from './gpu-watch.ts';
import { type ShaderMesh, screenMesh } from './meshes.ts';
import { Scene } from './scene.ts';

/** How long the browser gets to give a lost context back, before a new one is made. */
const RESTORE_WAIT_MS = 1500;
/** While days pass, a slow GPU redraws the land's tints only once in this many times what that takes. */
const SLOW_LAND_PAUSE = 5;

/** A drag may pause this long without the picture flicking between coarse and fine. */
const DRAG_PAUSE_MS = 200;

const COPY_VERTEX = `#version 300 es
in vec2 aPosition;
void main() { gl_Position = vec4(aPosition, 0.0, 1.0); }
`;
const COPY_FRAGMENT = `#version 300 es
uniform sampler2D uLand;
out vec4 outColour;
void main() { outColour = texelFetch(uLand, ivec2(gl_FragCoord.xy), 0); }
`;

const poseOf = ({ camera, pixelRatio }: Frame): string => JSON.stringify([camera.bounds(), camera.width, pixelRatio]);

class WebglPainter implements Painter {
  readonly kind = 'webgl';
  readonly canvas: HTMLCanvasElement;
  private readonly renderer: WebGLRenderer;
  private readonly watch: GpuWatch;
  private readonly scene = new Scene();
  private readonly listening = new AbortController();
  /** While the camera is still, the land is drawn once into this, and only the scars are drawn for each frame. */
  private readonly land = RenderTexture.create({ width: 1, height: 1, scaleMode: 'nearest', dynamic: true });
  private readonly landCopy = new Container<ShaderMesh>();
  private kept: { frame: Frame; atMs: number; outdated: boolean } | null = null;
  private pose = '';
  private movedMs = 0;
  private restoreTimer = 0;

  constructor(renderer: WebGLRenderer, canvas: HTMLCanvasElement, events: PainterEvents) {
    const { signal } = this.listening;
    this.renderer = renderer;
    this.canvas = canvas;
    this.watch = new GpuWatch(renderer.gl);
    this.landCopy.addChild(screenMesh(COPY_VERTEX, COPY_FRAGMENT, { uLand: this.land.source }));
    // Compiling makes the page wait for the GPU, so it is done now, while that has nothing else to do.
    for (const { shader } of [this.scene.land, this.scene.scars, this.landCopy].flatMap((group) => group.children))
      if (shader) renderer.shader.bind(shader, true);
    const onLost = (): void => {
      this.watch.stop();
      this.kept = null;
      this.restoreTimer = window.setTimeout(events.lost, RESTORE_WAIT_MS);
    };
    const onRestored = (): void => {
      clearTimeout(this.restoreTimer);
      events.repaint();
    };
    canvas.addEventListener('webglcontextlost', onLost, { signal });
    canvas.addEventListener('webglcontextrestored', onRestored, { signal });
    if (renderer.gl.isContextLost()) onLost();
  }

  isBusy(): boolean {
    return this.watch.busy;
  }

  paint(frame: Frame, hurried: boolean): boolean {
    const { renderer, scene, watch } = this;
    const { camera, pixelRatio } = frame;
    if (renderer.gl.isContextLost()) return true;
    const rushed = hurried && watch.slow;
    const panned = this.pose !== poseOf(frame);
    if (panned) [this.pose, this.movedMs] = [poseOf(frame), performance.now()];
    const moved = panned || (rushed && performance.now() - this.movedMs < DRAG_PAUSE_MS);
    const resolution = moved && rushed ? pixelRatio / 2 : pixelRatio;
    if (
      renderer.screen.width !== camera.width ||
      renderer.screen.height !== camera.height ||
      renderer.resolution !== resolution
    )
      renderer.resize(camera.width, camera.height, resolution);

    const landChanged = scene.update(frame, resolution);
    if (moved) this.kept = null;
    const drewLand = moved || this.keepLand(frame, landChanged, rushed);
    renderer.render({ container: moved ? scene.land : this.landCopy, clear: moved, clearColor: PALETTE.paper });
    renderer.render({ container: scene.scars, clear: false });
    watch.follow(drewLand && resolution === pixelRatio);
    return resolution === pixelRatio && !this.kept?.outdated;
  }

  destroy(): void {
    this.listening.abort();
    this.watch.stop();
    clearTimeout(this.restoreTimer);
    this.renderer.destroy();
    this.scene.destroy();
  }

  /** Brings the kept picture of the land up to date, unless only time has changed it and that can wait. */
  private keepLand(frame: Frame, changed: boolean, rushed: boolean): boolean {
    const { kept, renderer } = this;
    if (kept?.frame.layers === frame.layers && kept.frame.view.map === frame.view.map) {
      kept.outdated ||= changed;
      if (!kept.outdated || (rushed && performance.now() - kept.atMs < SLOW_LAND_PAUSE * this.watch.frameMs))
        return false;
    }
    this.land.resize(this.canvas.width, this.canvas.height);
    renderer.render({ container: this.scene.land, target: this.land, clear: true, clearColor: PALETTE.paper });
    this.kept = { frame, atMs: performance.now(), outdated: false };
    return true;
  }
}

export async function createWebglPainter(
  canvas: HTMLCanvasElement,
  context: WebGL2RenderingContext,
  events: PainterEvents,
): Promise<Painter> {
  const renderer = new WebGLRenderer();
  await renderer.init({ canvas, context, skipExtensionImports: true, gcActive: false });
  // Pixi's housekeeping would otherwise wake the page sixty times a second.
  Ticker.system.stop();
  return new WebglPainter(renderer, canvas, events);
}
