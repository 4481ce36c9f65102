import type { MapView } from '../world/view.ts';
import type { Camera } from './camera.ts';
import type { Layers } from './display-types.ts';
import type { Motion } from './motion.ts';

/** All that one picture is drawn from. */
export interface Frame {
  readonly view: MapView;
  readonly layers: Layers;
  readonly camera: Camera;
  /** Device pixels to a CSS pixel. */
  readonly pixelRatio: number;
  readonly motion: Motion;
}

/** Draws the land and its scars. Roads, names, wizards and overlays lie above, on a canvas of their own. */
export interface Painter {
  readonly kind: 'webgl' | 'atlas';
  readonly canvas: HTMLCanvasElement;
  /** True while the last frame is unfinished. Sending another then would block the page on a slow GPU. */
  isBusy(): boolean;
  /** `hurried` is true while the picture keeps changing. Returns false if it cut corners, and should be called again at rest. */
  paint(frame: Frame, hurried: boolean): boolean;
  destroy(): void;
}

export interface PainterEvents {
  /** The painter has something better to show. */
  repaint(): void;
  /** It can draw no more, and must be replaced. */
  lost(): void;
}
