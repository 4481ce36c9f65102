import { BufferImageSource, Container, UniformGroup } from 'pixi.js';
import { clampShare } from '../../atlas/colour.ts';
import { GREAT_TREE_GLYPH, SMALL_SCAR_GLYPH } from '../../atlas/symbols/markers.ts';
import { boundsOf, hexCount } from '../../hex/grid.ts';
import type { Frame } from '../frame.ts';
import { GlyphMesh, type Stamp } from './glyph-mesh.ts';
import { FAR_GROUND_FRAGMENT, GROUND_FRAGMENT, GROUND_VERTEX } from './ground-shader.ts';
import { HexTexels } from './hex-texels.ts';
import { latticePosition } from './lattice.ts';
import { type ShaderMesh, ShapeMesh, screenMesh } from './meshes.ts';
import { DEFILED_FRAGMENT, PLUME_FRAGMENT, REGROWING_FRAGMENT } from './scar-shaders.ts';
import { SHAPE_KINDS, scarShapes } from './scar-shapes.ts';
import { markerStamps, treeStamps } from './scar-stamps.ts';
import { SymbolMesh } from './symbol-mesh.ts';
import { bakePatterns, TILE_TEXELS } from './textures.ts';

/** Smaller hexes have no edges to speak of. */
const LEAST_EDGED_HEX_PX = 3;
const TILE_PX = TILE_TEXELS / 2;

const VECTORS = ['uGrid', 'uLayout', 'uOrigin', 'uScale', 'uPattern', 'uSight', 'uStyle', 'uWash'] as const;

const between = (from: number, to: number, value: number): number => clampShare((value - from) / (to - from));

const textureOf = ({ words, width, height }: HexTexels): BufferImageSource =>
  new BufferImageSource({
    resource: words,
    width,
    height,
    format: 'rg32sint',
    scaleMode: 'nearest',
    alphaMode: 'no-premultiply-alpha',
  });

/** The blank paper around the map is not worth a shader. */
function sightOf({ view, camera }: Frame): number[] {
  const { left, top, right, bottom } = boundsOf(view.map.grid);
  const edge = (feet: number, middleFt: number, sidePx: number, outlinePx: number): number =>
    Math.max(-sidePx / 2, Math.min(sidePx / 2, (feet - middleFt) / camera.feetPerPixel + outlinePx));
  const { centre, width, height } = camera;
  return [
    edge(left, centre.x, width, -2),
    edge(top, centre.y, height, -2),
    edge(right, centre.x, width, 2),
    edge(bottom, centre.y, height, 2),
  ];
}

function stampInPixels(frame: Frame, glyphs: GlyphMesh, stamps: readonly Stamp[]): void {
  glyphs.set(stamps);
  glyphs.place(
    frame,
    { x: 0, y: 0 },
    1,
    stamps.reduce((largest, { size }) => Math.max(largest, size), 0),
    1,
  );
}

/** The pixi objects of the map: one mesh for all the ground, one for its symbols, and three for all the scars. */
export class Scene {
  readonly land = new Container<ShaderMesh>();
  readonly scars = new Container<ShaderMesh>();
  private readonly uniforms = new UniformGroup(
    Object.fromEntries(VECTORS.map((name) => [name, { value: new Float32Array(4), type: 'vec4<f32>' as const }])),
  );
  private readonly grounds: Record<'near' | 'far', ShaderMesh>;
  private readonly symbols = new SymbolMesh();
  private readonly shapes: Record<(typeof SHAPE_KINDS)[number], ShapeMesh>;
  private readonly markers = new GlyphMesh([[SMALL_SCAR_GLYPH]]);
  private readonly trees = new GlyphMesh([[GREAT_TREE_GLYPH]]);
  private texels = new HexTexels(0);
  private hexTexture = textureOf(this.texels);
  private filledFrom: Pick<Frame, 'view' | 'layers'> | null = null;

  constructor() {
    const uPatterns = new BufferImageSource({
      resource: bakePatterns(),
      width: TILE_TEXELS,
      height: TILE_TEXELS,
      format: 'rgba8unorm',
      alphaMode: 'no-premultiply-alpha',
      addressMode: 'repeat',
    });
    const shared = { map: this.uniforms, uPatterns, uHexes: this.hexTexture };
    const [near, far] = [GROUND_FRAGMENT, FAR_GROUND_FRAGMENT].map((fragment) =>
      screenMesh(GROUND_VERTEX, fragment, shared),
    );
    const [regrowing, defiled, plumes] = [REGROWING_FRAGMENT, DEFILED_FRAGMENT, PLUME_FRAGMENT].map(
      (fragment) => new ShapeMesh(fragment, shared),
    );
    this.grounds = { near, far };
    this.shapes = { regrowing, defiled, plumes };
    this.land.addChild(near, far, this.symbols.mesh);
    this.scars.addChild(regrowing.mesh, this.markers.mesh, plumes.mesh, defiled.mesh, this.trees.mesh);
  }

  /** `resolution` is the device pixels to a CSS pixel that this frame is drawn at. Returns whether any hex changed. */
  update(frame: Frame, resolution: number): boolean {
    const changed = this.fillHexes(frame);
    this.aim(frame, resolution);
    this.symbols.update(frame);
    const shapes = scarShapes(frame);
    for (const kind of SHAPE_KINDS) this.shapes[kind].set(shapes[kind]);
    stampInPixels(frame, this.markers, markerStamps(frame));
    stampInPixels(frame, this.trees, treeStamps(frame, shapes.wooded));
    return changed;
  }

  destroy(): void {
    this.land.destroy({ children: true });
    this.scars.destroy({ children: true });
  }

  private fillHexes({ view, layers }: Frame): boolean {
    const last = this.filledFrom;
    if (last?.view === view && last.layers === layers) return false;
    this.filledFrom = { view, layers };
    if (this.texels.count !== hexCount(view.map.grid)) {
      const old = this.hexTexture;
      this.texels = new HexTexels(hexCount(view.map.grid));
      this.hexTexture = textureOf(this.texels);
      for (const { shader } of [...Object.values(this.grounds), ...Object.values(this.shapes).map(({ mesh }) => mesh)])
        if (shader) shader.resources.uHexes = this.hexTexture;
      old.destroy();
    }
    const { recoloured, reshaped } = this.texels.fill(view, layers);
    if (recoloured || reshaped) this.hexTexture.update();
    if (reshaped || last?.view.map.grid !== view.map.grid) this.symbols.forget();
    return recoloured || reshaped;
  }

  private aim(frame: Frame, resolution: number): void {
    const { view, layers, camera, motion } = frame;
    const { grid } = view.map;
    const { centre, feetPerPixel } = camera;
    const hexPx = grid.hexFt / feetPerPixel;
    const flat = grid.orientation === 'flat';
    const isTerrain = layers.base === 'terrain';
    const { whole, fraction } = latticePosition(grid, centre);
    // Patterns are fixed to the ground, and halve each time the zoom doubles. The largest repeats every second tile.
    const tileFt = 2 ** Math.round(Math.log2(TILE_PX * feetPerPixel));
    const values: Record<(typeof VECTORS)[number], number[]> = {
      uGrid: flat ? [grid.columns, grid.rows, 1, grid.columns] : [grid.rows, grid.columns, grid.columns, 1],
      uLayout: [Number(!flat), Number(grid.offset === 'even'), hexCount(grid), view.deadSoil],
      uOrigin: [...whole, ...fraction],
      uScale: [hexPx, resolution, camera.width / 2, camera.height / 2],
      uPattern: [(centre.x / tileFt) % 2, (centre.y / tileFt) % 2, feetPerPixel / tileFt, motion.seconds],
      uSight: sightOf(frame),
      // On the other layers the hexes' own colours tell how far the plants have come.
      uWash: [Number(isTerrain)],
      uStyle: [
        layers.grid ? 0.13 * between(4, 11, hexPx) + 0.15 * between(11, 60, hexPx) : 0,
        // Shading would falsify a colour that is read against the legend.
        Number(isTerrain),
        Math.min(0.6, (isTerrain ? 5 : 2) / hexPx),
        Math.min(2.2, 0.7 + 0.035 * hexPx),
      ],
    };
    for (const name of VECTORS) this.uniforms.uniforms[name].set(values[name]);
    this.uniforms.update();
    this.grounds.near.visible = hexPx >= LEAST_EDGED_HEX_PX;
    this.grounds.far.visible = hexPx < LEAST_EDGED_HEX_PX;
  }
}
