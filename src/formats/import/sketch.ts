import { type Grid, hexAt, hexCount, lengthOf, makeGrid, NO_HEX, neighboursOf, type Point } from '../../hex/grid.ts';
import { InputError, quote } from '../../world/input-error.ts';
import { checkMapSize, formatCount, LIMITS } from '../../world/limits.ts';
import type { MapLabel, Place, PlaceKind, Road } from '../../world/map.ts';
import { FEET_PER_MILE } from '../../world/quantities.ts';
import type { ImportOptions, TerrainChoice } from './source.ts';
import { guessTerrain, nameKey } from './words.ts';

export const UNPAINTED = -1;
/** The name given to a hex that is on the map but says nothing of its ground. */
export const NO_TERRAIN = '(no terrain)';

const USUAL_HEX_FT = 3 * FEET_PER_MILE;
const MOST_TERRAIN_NAMES = 20_000;
const STEPS_PER_HEX = 4;
const MOST_ROAD_STEPS = STEPS_PER_HEX * 4 * LIMITS.hexes;
const EXAMPLES_SHOWN = 6;

export type GridShape = Pick<Grid, 'columns' | 'rows'> & Partial<Grid>;

interface PlaceSketch {
  name: string;
  kind: PlaceKind;
  note?: string;
  secret?: boolean;
  secretNote?: boolean;
}

/** A map as a reader finds it, still in the other tool's terrain names. Every importer fills one. */
export class Sketch {
  readonly grid: Grid;
  title = '';
  readonly names: { name: string; guess: TerrainChoice | undefined }[] = [];
  /** An index into `names` for each hex, or UNPAINTED. */
  readonly cells: Int32Array;
  /** Layers that the file gives itself. */
  readonly fertility = new Map<number, number>();
  elevation?: Uint8Array;
  readonly visibility: Uint8Array;
  readonly places: Place[] = [];
  readonly roads: Road[] = [];
  readonly labels: MapLabel[] = [];
  /** The lines of each hex's open and secret note. */
  readonly notes = { open: new Map<number, Set<string>>(), secret: new Map<number, Set<string>>() };

  private readonly nameIndex = new Map<string, number>();
  private readonly remarked = new Map<string, Set<string>>();
  private lastId = 0;
  private roadSteps = 0;

  constructor(shape: GridShape, options: ImportOptions) {
    if (shape.columns < 1 || shape.rows < 1) throw new InputError('the map has no hexes.');
    checkMapSize(shape.columns, shape.rows);
    this.grid = makeGrid({ ...shape, hexFt: options.hexFt ?? shape.hexFt ?? USUAL_HEX_FT });
    this.cells = new Int32Array(hexCount(this.grid)).fill(UNPAINTED);
    this.visibility = new Uint8Array(hexCount(this.grid));
    for (const key of ['orientation', 'offset', 'columns'] as const) {
      if ((options[key] ?? this.grid[key]) === this.grid[key]) continue;
      this.remark(`The file sets its own ${key} (${this.grid[key]}), which was kept`);
    }
  }

  /** The index of a terrain name; spellings that differ only in case and spacing share one. */
  indexOf(name: string): number {
    let index = this.nameIndex.get(name) ?? this.nameIndex.get(nameKey(name));
    if (index === undefined) {
      index = this.names.push({ name, guess: guessTerrain(name) }) - 1;
      if (index >= MOST_TERRAIN_NAMES)
        throw new InputError(`the map has more than ${formatCount(MOST_TERRAIN_NAMES)} kinds of terrain.`);
      this.nameIndex.set(nameKey(name), index);
    }
    this.nameIndex.set(name, index);
    return index;
  }

  paint(hex: number, name: string): void {
    this.cells[hex] = this.indexOf(name);
  }

  hexAt({ x, y }: Point): number {
    return Number.isFinite(x + y) ? hexAt(this.grid, x, y) : NO_HEX;
  }

  addPlace(hex: number, { name, kind, note = '', secret = false, secretNote = false }: PlaceSketch): void {
    if (hex === NO_HEX) this.remark('Places off the map were left out', quote(name));
    else this.places.push({ id: ++this.lastId, name, kind, hex, note, secret, secretNote });
  }

  addLabel(at: Point, text: string, secret = false): void {
    if (text === '') return;
    if (this.hexAt(at) === NO_HEX) this.remark('Labels off the map were left out', quote(text));
    else this.labels.push({ id: ++this.lastId, text, x: at.x, y: at.y, secret });
  }

  addNote(hex: number, text: string, secret = false): void {
    if (text === '') return;
    const notes = secret ? this.notes.secret : this.notes.open;
    if (hex === NO_HEX) this.remark('Notes off the map were left out', quote(text));
    else notes.set(hex, (notes.get(hex) ?? new Set<string>()).add(text));
  }

  /** A road through points in feet, which need not be near each other or on the map. */
  addRoad(points: readonly Point[], name: string): void {
    const stretches: number[][] = [[]];
    let fixed = 0;
    const visit = (at: Point): void => {
      const hexes = stretches[stretches.length - 1];
      const hex = this.hexAt(at);
      if (hex === NO_HEX) {
        if (hexes.length > 0) stretches.push([]);
        fixed = 0;
      } else if (hex !== hexes.at(-1)) {
        // A line that only clips a hex's corner does not go through it.
        const clipped = hexes.length > Math.max(1, fixed) && neighboursOf(this.grid, hex).includes(hexes.at(-2) ?? 0);
        hexes.splice(hexes.length - Number(clipped), 1, hex);
      }
    };
    points.forEach((to, index) => {
      const from = points[Math.max(0, index - 1)];
      const [dx, dy] = [to.x - from.x, to.y - from.y];
      const steps = Math.ceil((STEPS_PER_HEX * lengthOf(dx, dy)) / this.grid.hexFt);
      this.roadSteps += steps;
      if (!(this.roadSteps <= MOST_ROAD_STEPS)) throw new InputError('its roads run far beyond the map.');
      for (let step = 1; step < steps; step++)
        visit({ x: from.x + (dx * step) / steps, y: from.y + (dy * step) / steps });
      visit(to);
      fixed = stretches[stretches.length - 1].length;
    });
    const onMap = stretches.filter((hexes) => hexes.length > 1);
    for (const hexes of onMap) this.roads.push({ id: ++this.lastId, name, hexes });
    if (onMap.length === 0) this.remark('Roads that join no two hexes of the map were left out', quote(name || 'road'));
  }

  /** Records something left out or assumed. Remarks with one sentence are told together, with a few examples. */
  remark(sentence: string, example?: string): void {
    const examples = this.remarked.get(sentence) ?? new Set();
    this.remarked.set(sentence, example === undefined ? examples : examples.add(example));
  }

  remarks(): string[] {
    return [...this.remarked].map(([sentence, examples]) => {
      const shown = [...examples].slice(0, EXAMPLES_SHOWN).join(', ');
      const more = examples.size - EXAMPLES_SHOWN;
      return `${sentence}${shown && `: ${shown}`}${more > 0 ? ` and ${formatCount(more)} more` : ''}.`;
    });
  }
}
