import { clampShare } from '../../atlas/colour.ts';
import { LEAST_SYMBOL_PX, TERRAIN_GLYPHS } from '../../atlas/symbols/terrain.ts';
import type { Frame } from '../frame.ts';
import { GlyphMesh } from './glyph-mesh.ts';
import { layOutSymbols, type SymbolLayout, serves } from './symbol-layout.ts';

/** The terrain's symbols. They are laid out again only when the terrain changes or the camera has gone far. */
export class SymbolMesh {
  private readonly glyphs = new GlyphMesh(TERRAIN_GLYPHS);
  readonly mesh = this.glyphs.mesh;
  private layout: SymbolLayout | null = null;

  /** Call when the terrain has changed. */
  forget(): void {
    this.layout = null;
  }

  update(frame: Frame): void {
    const { view, layers, camera } = frame;
    const hexPx = view.map.grid.hexFt / camera.feetPerPixel;
    // The last symbols to fade stand on cells two hexes wide.
    const opacity = layers.base === 'terrain' ? clampShare(((2 * hexPx) / LEAST_SYMBOL_PX - 0.7) / 0.25) : 0;
    this.mesh.visible = opacity > 0;
    if (!this.mesh.visible) return;
    if (!this.layout || !serves(this.layout, frame)) {
      this.layout = layOutSymbols(frame);
      this.glyphs.set(this.layout.symbols);
    }
    const { origin, unitFt, usualSize } = this.layout;
    this.glyphs.place(frame, camera.toScreen(origin), unitFt / camera.feetPerPixel, usualSize, opacity);
  }
}
