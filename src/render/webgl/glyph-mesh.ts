import { Buffer, BufferUsage, CanvasSource, Geometry, Mesh, UniformGroup } from 'pixi.js';
import type { Glyph } from '../../atlas/symbols/glyph.ts';
import type { Point } from '../../hex/grid.ts';
import type { Frame } from '../frame.ts';
import { canvasContext, drawGlyph } from '../glyphs.ts';
import { type ShaderMesh, shaderOf } from './meshes.ts';

const VERTEX = `#version 300 es
in vec2 aPosition;
in vec3 aSheet;
uniform vec4 uPlace; // scale and shift, from the stamps' units to the screen's
uniform float uOpacity;
out vec3 vSheet;

void main() {
  vSheet = vec3(aSheet.xy, aSheet.z * uOpacity);
  gl_Position = vec4(aPosition * uPlace.xy + uPlace.zw, 0.0, 1.0);
}
`;

const FRAGMENT = `#version 300 es
in vec3 vSheet;
uniform sampler2D uGlyphs;
out vec4 outColour;

void main() { outColour = textureLod(uGlyphs, vSheet.xy, 0.0) * vSheet.z; }
`;

const CORNERS = 4;
const TRIANGLES = [0, 1, 2, 1, 3, 2];
const FLOATS_PER_CORNER = 5;
/** A glyph's cell is this much wider than its box, so that none bleeds into the next. */
const CELL_ROOM = 1.06;
/** Keeps the terrain's sheet within 4096 px. */
const LARGEST_CELL_PX = 256;

/** One use of the glyph in a column and row of the sheet. */
export interface Stamp extends Point {
  readonly size: number;
  readonly column: number;
  readonly row: number;
  readonly opacity: number;
}

/** Any number of glyphs in one draw call, cut from a sheet that is baked afresh as the zoom changes. */
export class GlyphMesh {
  readonly mesh: ShaderMesh;
  private readonly glyphs: readonly (readonly Glyph[])[];
  private readonly corners = new Buffer({
    data: new Float32Array(CORNERS * FLOATS_PER_CORNER),
    usage: BufferUsage.VERTEX | BufferUsage.COPY_DST,
  });
  private readonly uniforms = new UniformGroup({
    uPlace: { value: new Float32Array(4), type: 'vec4<f32>' },
    uOpacity: { value: 1, type: 'f32' },
  });
  private sheet = new CanvasSource({ width: 1, height: 1 });
  private cellPx = 0;
  private count = 0;

  /** `glyphs` is by column, then row. */
  constructor(glyphs: readonly (readonly Glyph[])[]) {
    const field = { buffer: this.corners, stride: 4 * FLOATS_PER_CORNER };
    const geometry = new Geometry({
      attributes: {
        aPosition: { ...field, format: 'float32x2', offset: 0 },
        aSheet: { ...field, format: 'float32x3', offset: 8 },
      },
      indexBuffer: Uint32Array.from(TRIANGLES),
    });
    this.glyphs = glyphs;
    this.mesh = new Mesh({
      geometry,
      shader: shaderOf(VERTEX, FRAGMENT, { placing: this.uniforms, uGlyphs: this.sheet }),
    });
  }

  /** From back to front. */
  set(stamps: readonly Stamp[]): void {
    this.count = stamps.length;
    if (stamps.length === 0) return;
    const data = new Float32Array(stamps.length * CORNERS * FLOATS_PER_CORNER);
    const indices = new Uint32Array(stamps.length * TRIANGLES.length);
    stamps.forEach(({ x, y, size, column, row, opacity }, index) => {
      for (let corner = 0; corner < CORNERS; corner++) {
        const at = (index * CORNERS + corner) * FLOATS_PER_CORNER;
        data[at] = x + ((corner & 1) - 0.5) * size * CELL_ROOM;
        data[at + 1] = y + ((corner >> 1) - 0.5) * size * CELL_ROOM;
        data[at + 2] = (column + (corner & 1)) / this.glyphs.length;
        data[at + 3] = (row + (corner >> 1)) / this.glyphs[0].length;
        data[at + 4] = opacity;
      }
      for (let point = 0; point < TRIANGLES.length; point++)
        indices[index * TRIANGLES.length + point] = index * CORNERS + TRIANGLES[point];
    });
    this.corners.data = data;
    this.mesh.geometry.indexBuffer.data = indices;
  }

  /** Puts the stamps' origin at a pixel, and scales their unit. They look sharpest at `usualSize`. */
  place({ camera, pixelRatio }: Frame, origin: Point, unitPx: number, usualSize: number, opacity: number): void {
    this.mesh.visible = this.count > 0 && opacity > 0;
    if (!this.mesh.visible) return;
    const [across, down] = [2 / camera.width, -2 / camera.height];
    this.uniforms.uniforms.uPlace.set([unitPx * across, unitPx * down, origin.x * across - 1, origin.y * down + 1]);
    this.uniforms.uniforms.uOpacity = opacity;
    this.uniforms.update();
    // A little larger than it is shown, at each half doubling.
    const stepPx = 2 ** (Math.ceil(2 * Math.log2(usualSize * unitPx * pixelRatio)) / 2);
    this.bake(Math.min(LARGEST_CELL_PX, Math.ceil(stepPx * CELL_ROOM)));
  }

  private bake(cellPx: number): void {
    if (cellPx === this.cellPx || !this.mesh.shader) return;
    const context = canvasContext(cellPx * this.glyphs.length, cellPx * this.glyphs[0].length);
    for (const [column, rows] of this.glyphs.entries())
      for (const [row, glyph] of rows.entries())
        drawGlyph(context, glyph, (column + 0.5) * cellPx, (row + 0.5) * cellPx, cellPx / CELL_ROOM);
    const old = this.sheet;
    this.cellPx = cellPx;
    this.sheet = new CanvasSource({ resource: context.canvas });
    this.mesh.shader.resources.uGlyphs = this.sheet;
    old.destroy();
  }
}
