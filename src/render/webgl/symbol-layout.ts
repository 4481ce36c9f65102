import { DEAD_OPACITY } from '../../atlas/scar-look.ts';
import { jitter } from '../../atlas/symbols/glyph.ts';
import { GENERALISE_BELOW_PX, STREW_ABOVE_PX, symbolSize, symbolStray } from '../../atlas/symbols/placing.ts';
import { LEAST_SYMBOL_PX, TERRAIN_GLYPHS, VARIANTS, variantOf } from '../../atlas/symbols/terrain.ts';
import { type Bounds, centreX, centreY, hexAt, NO_HEX, type Point } from '../../hex/grid.ts';
import { windowOver } from '../../hex/window.ts';
import type { Place } from '../../world/map.ts';
import { HOLE } from '../../world/terrain.ts';
import type { MapView } from '../../world/view.ts';
import type { Frame } from '../frame.ts';
import type { Stamp } from './glyph-mesh.ts';

/** A layout reaches this share of the screen past each side, so that dragging seldom needs a new one. */
const SPARE = 0.2;
/** Close up, symbols are strewn about this far apart. */
const STREWN_PX = 100;

export interface SymbolLayout {
  readonly bounds: Bounds;
  readonly origin: Point;
  readonly unitFt: number;
  readonly manner: 'generalised' | 'each hex' | 'strewn';
  /** The size at which symbols should look sharpest. */
  readonly usualSize: number;
  readonly places: readonly Place[];
  /** From back to front, in units from the origin. */
  readonly symbols: readonly Stamp[];
}

function mannerFor({ view, camera }: Frame): Pick<SymbolLayout, 'manner' | 'unitFt' | 'usualSize'> {
  const { hexFt } = view.map.grid;
  const hexPx = hexFt / camera.feetPerPixel;
  // A phone shows a whole region in hexes too small for a symbol each.
  if (hexPx < LEAST_SYMBOL_PX) return { manner: 'generalised', unitFt: 2 * hexFt, usualSize: 1.8 };
  if (hexPx < GENERALISE_BELOW_PX) return { manner: 'generalised', unitFt: hexFt, usualSize: 1.8 };
  if (hexPx <= STREW_ABOVE_PX) return { manner: 'each hex', unitFt: hexFt, usualSize: 1.1 };
  return { manner: 'strewn', unitFt: 2 ** Math.round(Math.log2(STREWN_PX * camera.feetPerPixel)), usualSize: 0.65 };
}

/** Symbols fade with the ground where its soil is dead. */
const opacityOf = ({ land, deadSoil }: MapView, hex: number): number =>
  land.soil[hex] < deadSoil ? 1 - DEAD_OPACITY : 1;

function hasSymbol({ land }: MapView, hex: number, variant: number): boolean {
  const terrain = land.terrain[hex];
  return hex !== NO_HEX && terrain !== HOLE && TERRAIN_GLYPHS[terrain][variant].length > 0;
}

/** A symbol for each cell of a grid, which is the map's own or one with wider cells laid over it. */
function onCells(view: MapView, bounds: Bounds, cellFt: number, generalised: boolean): Stamp[] {
  const { map, land } = view;
  const stride = cellFt / map.grid.hexFt;
  const [columns, rows] = [map.grid.columns, map.grid.rows].map((hexes) => Math.ceil(hexes / stride));
  const grid = { ...map.grid, columns, rows, hexFt: cellFt };
  const hexUnder = (cell: number): number =>
    stride === 1 ? cell : hexAt(map.grid, centreX(grid, cell), centreY(grid, cell));
  const terrain =
    stride === 1 ? land.terrain : new Uint8Array(columns * rows).map((_, cell) => land.terrain[hexUnder(cell)] ?? HOLE);
  const taken = new Set(map.places.map((place) => place.hex));
  const sight = windowOver(grid, bounds);
  const symbols: Stamp[] = [];
  for (let row = sight.firstRow; row <= sight.lastRow; row++) {
    for (let column = sight.firstColumn; column <= sight.lastColumn; column++) {
      const cell = row * columns + column;
      const hex = hexUnder(cell);
      const variant = variantOf(grid, cell);
      const size = hasSymbol(view, hex, variant) && !taken.has(hex) ? symbolSize(grid, terrain, cell, generalised) : 0;
      if (size === 0) continue;
      const stray = symbolStray(cell, size);
      const x = (centreX(grid, cell) - bounds.left) / cellFt + stray.x;
      const y = (centreY(grid, cell) - bounds.top) / cellFt + stray.y;
      symbols.push({ x, y, size, column: terrain[cell], row: variant, opacity: opacityOf(view, hex) });
    }
  }
  return symbols;
}

function strewn(view: MapView, bounds: Bounds, stepFt: number, size: number): Stamp[] {
  const symbols: Stamp[] = [];
  for (let row = Math.floor(bounds.top / stepFt); row * stepFt < bounds.bottom; row++) {
    for (let column = Math.floor(bounds.left / stepFt); column * stepFt < bounds.right; column++) {
      const lot = (salt: number): number => jitter(column | 0, (4 * row + salt) | 0);
      const [x, y] = [(column + 0.7 * lot(0)) * stepFt, (row + 0.7 * lot(1)) * stepFt];
      const [hex, variant] = [hexAt(view.map.grid, x, y), Math.floor(lot(2) * VARIANTS)];
      if (!hasSymbol(view, hex, variant)) continue;
      const terrain = view.land.terrain[hex];
      symbols.push({
        x: (x - bounds.left) / stepFt,
        y: (y - bounds.top) / stepFt,
        size,
        column: terrain,
        row: variant,
        opacity: opacityOf(view, hex),
      });
    }
  }
  return symbols;
}

/** The terrain's symbols in and around the screen, placed as the atlas places them. */
export function layOutSymbols(frame: Frame): SymbolLayout {
  const { view, camera } = frame;
  const { left, top, right, bottom } = camera.bounds();
  const [across, down] = [SPARE * (right - left), SPARE * (bottom - top)];
  const bounds = { left: left - across, top: top - down, right: right + across, bottom: bottom + down };
  const { manner, unitFt, usualSize } = mannerFor(frame);
  const symbols =
    manner === 'strewn'
      ? strewn(view, bounds, unitFt, usualSize)
      : onCells(view, bounds, unitFt, manner === 'generalised');
  symbols.sort((one, other) => one.y - other.y);
  return {
    bounds,
    origin: { x: bounds.left, y: bounds.top },
    unitFt,
    manner,
    usualSize,
    places: view.map.places,
    symbols,
  };
}

/** Whether a layout is still the right one for a frame. */
export function serves(layout: SymbolLayout, frame: Frame): boolean {
  const { left, top, right, bottom } = frame.camera.bounds();
  const { manner, unitFt } = mannerFor(frame);
  const { bounds } = layout;
  const covers = bounds.left <= left && bounds.top <= top && bounds.right >= right && bounds.bottom >= bottom;
  const isLoose = bounds.right - bounds.left > 2.5 * (right - left);
  return (
    covers &&
    !isLoose &&
    manner === layout.manner &&
    unitFt === layout.unitFt &&
    layout.places === frame.view.map.places
  );
}
