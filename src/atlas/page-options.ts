import type { Bounds } from '../hex/grid.ts';
import type { LandLayers } from '../world/view.ts';
import type { LayerId } from './layers.ts';

export interface PageOptions {
  /** Flat to flat. It may be a fraction. */
  readonly hexPx: number;
  readonly layer: LayerId | 'difference';
  /** The land on the day that the difference layer compares with. */
  readonly before: LandLayers | null;
  readonly grid: boolean;
  /** Left out where hexes are too small to hold them. */
  readonly numbers: boolean;
  readonly scars: boolean;
  readonly wizards: boolean;
  /** The names of places and regions. */
  readonly labels: boolean;
  readonly greyscale: boolean;
  /** With this and the next four off, the page is the bare map: exactly `boundsOf(grid)`, or the window. */
  readonly frame: boolean;
  /** True for the world's name, or other words. */
  readonly title: boolean | string;
  readonly date: boolean;
  readonly legend: boolean;
  readonly scaleBar: boolean;
  /** Lists all that could appear, not only what does, so that the frames of a time-lapse share one legend. */
  readonly fixedLegend: boolean;
  /** The part of the world to draw, in feet, or null for the whole map. */
  readonly window: Bounds | null;
  /** A players' view: scars stop at the edge of what is revealed, and hidden hexes are unexplored parchment. */
  readonly players: boolean;
}

export const DEFAULT_PAGE_OPTIONS: PageOptions = {
  hexPx: 18,
  layer: 'terrain',
  before: null,
  grid: true,
  numbers: false,
  scars: true,
  wizards: true,
  labels: true,
  greyscale: false,
  frame: true,
  title: true,
  date: true,
  legend: true,
  scaleBar: true,
  fixedLegend: false,
  window: null,
  players: false,
};

/** Only the map, with nothing around it. */
export const BARE_MAP = { frame: false, title: false, date: false, legend: false, scaleBar: false } as const;

export interface PageGeometry {
  /** In pixels, and not always whole. */
  readonly width: number;
  readonly height: number;
  /** A position in feet lies at `originX + x * pxPerFt`, `originY + y * pxPerFt`. */
  readonly originX: number;
  readonly originY: number;
  readonly pxPerFt: number;
}

export interface Page extends PageGeometry {
  readonly svg: string;
}
