import { Buffer, BufferUsage, Geometry, GlProgram, Mesh, Shader } from 'pixi.js';
import { SCAR_VERTEX } from './scar-shaders.ts';
import { FLOATS_PER_SHAPE } from './scar-shapes.ts';

const SQUARE = { corners: [-1, -1, 1, -1, 1, 1, -1, 1], indices: [0, 1, 2, 0, 2, 3] };
const SHAPE_ATTRIBUTES = ['aBox', 'aCircle', 'aRings', 'aState'];

export type ShaderMesh = Mesh<Geometry, Shader>;
type Resources = Record<string, unknown>;

export const shaderOf = (vertex: string, fragment: string, resources: Resources): Shader =>
  new Shader({ glProgram: GlProgram.from({ vertex, fragment }), resources });

export function screenMesh(vertex: string, fragment: string, resources: Resources): ShaderMesh {
  const geometry = new Geometry({ attributes: { aPosition: SQUARE.corners }, indexBuffer: SQUARE.indices });
  return new Mesh({ geometry, shader: shaderOf(vertex, fragment, resources), blendMode: 'none' });
}

/** Any number of rectangles in one draw call, each with the numbers that its shader needs. */
export class ShapeMesh {
  readonly mesh: ShaderMesh;
  private readonly buffer = new Buffer({
    data: new Float32Array(FLOATS_PER_SHAPE),
    usage: BufferUsage.VERTEX | BufferUsage.COPY_DST,
  });

  constructor(fragment: string, resources: Resources) {
    const { buffer } = this;
    const perShape = SHAPE_ATTRIBUTES.map((name, index) => [
      name,
      { buffer, format: 'float32x4', stride: 4 * FLOATS_PER_SHAPE, offset: 16 * index, instance: true },
    ]);
    const attributes = { aPosition: SQUARE.corners, ...Object.fromEntries(perShape) };
    const geometry = new Geometry({ attributes, indexBuffer: SQUARE.indices });
    this.mesh = new Mesh({ geometry, shader: shaderOf(SCAR_VERTEX, fragment, resources) });
  }

  set(shapes: readonly number[][]): void {
    this.mesh.visible = shapes.length > 0;
    if (shapes.length === 0) return;
    const data = new Float32Array(shapes.length * FLOATS_PER_SHAPE);
    for (const [index, shape] of shapes.entries()) data.set(shape, index * FLOATS_PER_SHAPE);
    this.buffer.data = data;
    this.mesh.geometry.instanceCount = shapes.length;
  }
}
