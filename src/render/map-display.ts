import { PALETTE } from '../atlas/palette.ts';
import { boundsOf, type Grid, hexAt, NO_HEX, type Point } from '../hex/grid.ts';
import type { MapView } from '../world/view.ts';
import { Camera } from './camera.ts';
import {
  DEFAULT_LAYERS,
  type Layers,
  type MapDisplay,
  type MapTool,
  type Overlay,
  type Picked,
} from './display-types.ts';
import type { Frame, Painter, PainterEvents } from './frame.ts';
import { Gestures } from './gestures.ts';
import { MarkLayer } from './marks/mark-layer.ts';
import { Animator } from './motion.ts';
import { pickAt } from './picking.ts';

/** A picture that has not changed for this long is at rest, and is drawn at its best. */
const REST_MS = 220;
/** A GPU that keeps losing its context is not worth another try. */
const MOST_WEBGL_STARTS = 4;
/** Finer screens gain nothing that shows, for over twice the pixels. */
const MOST_PIXEL_RATIO = 2;

const SHAPE_KEYS = ['columns', 'rows', 'hexFt', 'orientation', 'offset'] as const;
const sameShape = (one: Grid, other: Grid): boolean => SHAPE_KEYS.every((key) => one[key] === other[key]);

class Display implements MapDisplay {
  readonly camera = new Camera();
  readonly ready: Promise<Painter['kind']>;
  framesDrawn = 0;

  private readonly host: HTMLElement;
  private readonly marks = new MarkLayer(() => this.redraw('marks'));
  private readonly animator = new Animator();
  private readonly gestures: Gestures;
  private readonly pickListeners = new Set<(picked: Picked) => void>();
  private readonly life = new AbortController();
  private readonly calmSetting = matchMedia('(prefers-reduced-motion: reduce)');
  private painter: Painter | null = null;
  private webglStarts = 0;
  private view: MapView | null = null;
  private layers: Layers = DEFAULT_LAYERS;
  private reducedMotion: boolean | null = null;
  private stale: 'nothing' | 'marks' | 'all' = 'nothing';
  private changedMs = -Infinity;
  private hurried = false;
  private frameRequest = 0;
  private restTimer = 0;

  constructor(host: HTMLElement) {
    const { camera, marks, life } = this;
    this.host = host;
    host.style.background = PALETTE.paper;
    host.prepend(fillHost(marks.canvas));
    const target = {
      camera,
      hexAt: ({ x, y }: Point): number => (this.view ? hexAt(this.view.map.grid, x, y) : NO_HEX),
      click: (feet: Point): void => {
        for (const listener of this.pickListeners) listener(this.pick(feet));
      },
      showCrossHair: (shown: boolean): void => marks.showCrossHair(shown),
    };
    this.gestures = new Gestures(host, marks.canvas, target, life.signal);

    const measure = (): void => camera.resize(host.clientWidth, host.clientHeight);
    const observer = new ResizeObserver(measure);
    observer.observe(host);
    life.signal.addEventListener('abort', () => observer.disconnect());
    measure();
    camera.onChange(() => this.change());
    this.calmSetting.addEventListener('change', () => this.applyMotionSetting(), { signal: life.signal });
    this.applyMotionSetting();
    this.ready = this.startPainter();
  }

  show(view: MapView): void {
    const last = this.view;
    if (view === last) return;
    this.view = view;
    if (!last || !sameShape(last.map.grid, view.map.grid)) {
      this.animator.stop();
      this.camera.setGround(boundsOf(view.map.grid));
    } else if (view.day !== last.day && this.camera.glides) this.animator.begin(last, view, performance.now());
    this.change();
  }

  setLayers(layers: Partial<Layers>): void {
    this.layers = { ...this.layers, ...layers };
    this.redraw('all');
  }

  pick(feet: Point): Picked {
    if (this.view) return pickAt(this.view, this.layers, this.marks.names, this.camera.feetPerPixel, feet);
    return { x: feet.x, y: feet.y, wizardId: null, placeId: null, labelId: null, scarId: null, hex: NO_HEX };
  }

  onPick(listener: (picked: Picked) => void): () => void {
    this.pickListeners.add(listener);
    return () => this.pickListeners.delete(listener);
  }

  setTool(tool: MapTool | null): void {
    this.gestures.setTool(tool);
  }

  setOverlay(key: string, overlay: Overlay | null): void {
    this.marks.setOverlay(key, overlay);
  }

  setReducedMotion(reduced: boolean): void {
    this.reducedMotion = reduced;
    this.applyMotionSetting();
  }

  destroy(): void {
    this.life.abort();
    cancelAnimationFrame(this.frameRequest);
    clearTimeout(this.restTimer);
    this.dropPainter();
    this.marks.canvas.remove();
  }

  private applyMotionSetting(): void {
    this.camera.glides = !(this.reducedMotion ?? this.calmSetting.matches);
    if (!this.camera.glides) this.animator.stop();
  }

  private dropPainter(): void {
    this.painter?.canvas.remove();
    this.painter?.destroy();
    this.painter = null;
  }

  private async startPainter(): Promise<Painter['kind']> {
    this.dropPainter();
    const events: PainterEvents = { repaint: () => this.redraw('all'), lost: () => void this.startPainter() };
    const canvas = document.createElement('canvas');
    // Asking first spares a browser without WebGL the download of pixi, whose canvas renderer cannot run a shader.
    const context =
      this.webglStarts++ < MOST_WEBGL_STARTS &&
      canvas.getContext('webgl2', {
        alpha: false,
        antialias: false,
        depth: false,
        stencil: true,
        preserveDrawingBuffer: true,
      });
    const painter = context
      ? await (await import('./webgl/painter.ts')).createWebglPainter(canvas, context, events)
      : (await import('./atlas-painter.ts')).createAtlasPainter(events);
    this.painter = painter;
    if (this.life.signal.aborted) this.dropPainter();
    else this.host.prepend(fillHost(painter.canvas));
    this.redraw('all');
    return painter.kind;
  }

  /** The view or the camera has changed. One change alone is drawn at its best; a run of them is hurried. */
  private change(): void {
    const nowMs = performance.now();
    this.hurried = nowMs - this.changedMs < REST_MS;
    this.changedMs = nowMs;
    this.redraw('all');
  }

  private redraw(part: 'marks' | 'all'): void {
    if (this.stale !== 'all') this.stale = part;
    if (this.frameRequest || this.life.signal.aborted) return;
    this.frameRequest = requestAnimationFrame(() => this.draw());
  }

  private draw(): void {
    const { view, layers, camera, painter } = this;
    const nowMs = performance.now();
    // A glide changes the camera, which asks for the next frame.
    this.frameRequest = 0;
    camera.advance(nowMs);
    if (!view || !painter || this.stale === 'nothing') return;
    if (painter.isBusy()) {
      this.redraw(this.stale);
      return;
    }
    const motion = this.animator.at(nowMs);
    const frame: Frame = { view, layers, camera, motion, pixelRatio: Math.min(MOST_PIXEL_RATIO, devicePixelRatio) };
    const alive = motion.liveliness > 0;
    if (this.stale === 'all') {
      clearTimeout(this.restTimer);
      const finished = painter.paint(frame, alive || (this.hurried && nowMs - this.changedMs < REST_MS));
      if (!finished) this.restTimer = window.setTimeout(() => this.redraw('all'), REST_MS);
    }
    this.marks.draw(frame);
    this.stale = 'nothing';
    Object.assign(this.host.dataset, { painter: painter.kind, frames: ++this.framesDrawn, day: view.day });
    if (alive) this.redraw('all');
  }
}

function fillHost(canvas: HTMLCanvasElement): HTMLCanvasElement {
  Object.assign(canvas.style, { position: 'absolute', inset: '0', width: '100%', height: '100%' });
  return canvas;
}

/** The map on screen, filling `host`, which must be positioned and have a size. */
export const createMapDisplay = (host: HTMLElement): MapDisplay => new Display(host);
