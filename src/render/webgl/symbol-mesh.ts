import { Buffer, BufferUsage, CanvasSource, Geometry, Mesh, UniformGroup } from 'pixi.js';
import { clampShare } from '../../atlas/colour.ts';
import { LEAST_SYMBOL_PX, VARIANTS } from '../../atlas/symbols/terrain.ts';
import { TERRAINS } from '../../world/terrain.ts';
import type { Frame } from '../frame.ts';
import { type ShaderMesh, shaderOf } from './meshes.ts';
import { layOutSymbols, type SymbolLayout, serves } from './symbol-layout.ts';
import { bakeSymbols, SYMBOL_ROOM } from './textures.ts';

const VERTEX = `#version 300 es
in vec2 aPosition;
in vec2 aSheet;
uniform vec4 uPlace; // scale and shift, from the layout's units to the screen's
out vec2 vSheet;

void main() {
  vSheet = aSheet;
  gl_Position = vec4(aPosition * uPlace.xy + uPlace.zw, 0.0, 1.0);
}
`;

const FRAGMENT = `#version 300 es
in vec2 vSheet;
uniform sampler2D uSymbols;
uniform float uOpacity;
out vec4 outColour;

void main() { outColour = textureLod(uSymbols, vSheet, 0.0) * uOpacity; }
`;

const CORNERS = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];
const TRIANGLES = [0, 1, 2, 0, 2, 3];
const FLOATS_PER_CORNER = 4;
/** Keeps the sheet within the 4096 px that any GPU takes. */
const LARGEST_BAKED_PX = 256;

/** The terrain's symbols: a square for each one in sight, cut from a sheet that is baked afresh as the zoom changes. */
export class SymbolMesh {
  readonly mesh: ShaderMesh;
  private readonly corners = new Buffer({
    data: new Float32Array(16),
    usage: BufferUsage.VERTEX | BufferUsage.COPY_DST,
  });
  private readonly uniforms = new UniformGroup({
    uPlace: { value: new Float32Array(4), type: 'vec4<f32>' },
    uOpacity: { value: 1, type: 'f32' },
  });
  private sheet = new CanvasSource({ width: 1, height: 1 });
  private bakedPx = 0;
  private layout: SymbolLayout | null = null;

  constructor() {
    const field = { buffer: this.corners, format: 'float32x2', stride: 4 * FLOATS_PER_CORNER } as const;
    const attributes = { aPosition: { ...field, offset: 0 }, aSheet: { ...field, offset: 8 } };
    const geometry = new Geometry({ attributes, indexBuffer: Uint32Array.from(TRIANGLES) });
    this.mesh = new Mesh({
      geometry,
      shader: shaderOf(VERTEX, FRAGMENT, { symbols: this.uniforms, uSymbols: this.sheet }),
    });
  }

  /** Call when the terrain has changed. */
  forget(): void {
    this.layout = null;
  }

  update(frame: Frame): void {
    const { view, layers, camera, pixelRatio } = frame;
    const hexPx = view.map.grid.hexFt / camera.feetPerPixel;
    const opacity = layers.base === 'terrain' ? clampShare(((2 * hexPx) / LEAST_SYMBOL_PX - 0.7) / 0.25) : 0;
    this.mesh.visible = opacity > 0;
    if (!this.mesh.visible) return;
    if (!this.layout || !serves(this.layout, frame)) {
      this.layout = layOutSymbols(frame);
      this.fill(this.layout);
    }
    const { origin, unitFt, symbols, usualSize } = this.layout;
    const unitPx = unitFt / camera.feetPerPixel;
    const { x, y } = camera.toScreen(origin);
    const [across, down] = [2 / camera.width, -2 / camera.height];
    this.uniforms.uniforms.uPlace.set([unitPx * across, unitPx * down, x * across - 1, y * down + 1]);
    this.uniforms.uniforms.uOpacity = opacity;
    this.uniforms.update();
    this.mesh.visible = symbols.length > 0;
    this.bake(usualSize * unitPx * pixelRatio);
  }

  /** The sheet is baked a little larger than it is shown, at each half doubling, so that it is sharp at every zoom. */
  private bake(symbolPx: number): void {
    const stepPx = 2 ** (Math.ceil(2 * Math.log2(symbolPx)) / 2);
    const cellPx = Math.min(LARGEST_BAKED_PX, Math.ceil(stepPx * SYMBOL_ROOM));
    if (cellPx === this.bakedPx || !this.mesh.shader) return;
    const old = this.sheet;
    this.bakedPx = cellPx;
    this.sheet = new CanvasSource({ resource: bakeSymbols(cellPx) });
    this.mesh.shader.resources.uSymbols = this.sheet;
    old.destroy();
  }

  private fill({ symbols }: SymbolLayout): void {
    if (symbols.length === 0) return;
    const data = new Float32Array(symbols.length * CORNERS.length * FLOATS_PER_CORNER);
    let at = 0;
    for (const { x, y, size, terrain, variant } of symbols) {
      for (const [right, below] of CORNERS) {
        data[at++] = x + (right - 0.5) * size * SYMBOL_ROOM;
        data[at++] = y + (below - 0.5) * size * SYMBOL_ROOM;
        data[at++] = (terrain + right) / TERRAINS.length;
        data[at++] = (variant + below) / VARIANTS;
      }
    }
    this.corners.data = data;
    this.mesh.geometry.indexBuffer.data = new Uint32Array(symbols.length * TRIANGLES.length).map(
      (_, index) => CORNERS.length * Math.floor(index / TRIANGLES.length) + TRIANGLES[index % TRIANGLES.length],
    );
  }
}
