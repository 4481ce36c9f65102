import { BufferImageSource, CanvasSource, Container, type TextureSource, UniformGroup } from 'pixi.js';
import { clampShare } from '../../atlas/colour.ts';
import { LEAST_SYMBOL_PX } from '../../atlas/symbols/terrain.ts';
import type { Frame } from '../frame.ts';
import { GROUND_FRAGMENT, GROUND_VERTEX } from './ground-shader.ts';
import { HexTexels } from './hex-texels.ts';
import { latticePosition } from './lattice.ts';
import { type ShaderMesh, ShapeMesh, screenMesh } from './meshes.ts';
import { DEFILED_FRAGMENT, PLUME_FRAGMENT, REGROWING_FRAGMENT } from './scar-shaders.ts';
import { type ScarShapes, scarShapes } from './scar-shapes.ts';
import { scarStamps } from './scar-stamps.ts';
import { StampLayer } from './stamp-layer.ts';
import { bakePatterns, bakeSymbols, TILE_TEXELS } from './textures.ts';

/** Past this, a hex is strewn with small symbols in place of one large one. */
const WIDEST_SYMBOL_HEX_PX = 200;
const LARGEST_SYMBOL_PX = 128;
const STREWN_CELL_PX = 48;
const TILE_PX = TILE_TEXELS / 2;
const NO_SHAPES: ScarShapes = { regrowing: [], defiled: [], plumes: [], markers: [], wooded: [] };

const VECTORS = ['uGrid', 'uOrigin', 'uScale', 'uPattern', 'uSymbolOrigin', 'uSymbol', 'uStyle'] as const;
const between = (from: number, to: number, value: number): number => clampShare((value - from) / (to - from));

/** The pixi objects of the map: one mesh for all the ground, three for all the scars, and their symbols. */
export class Scene {
  readonly stage = new Container();
  private readonly uniforms = new UniformGroup({
    ...Object.fromEntries(VECTORS.map((name) => [name, { value: new Float32Array(4), type: 'vec4<f32>' as const }])),
    uDeadSoil: { value: 0, type: 'f32' },
  });
  private readonly textures: Record<'uHexes' | 'uPatterns' | 'uSymbols', TextureSource>;
  private readonly ground: ShaderMesh;
  private readonly scars: Record<'regrowing' | 'defiled' | 'plumes', ShapeMesh>;
  private readonly stamps = new StampLayer();
  private texels: HexTexels | null = null;
  private filledFrom: Pick<Frame, 'view' | 'layers'> | null = null;
  private symbolPx = 0;

  constructor() {
    const uPatterns = new BufferImageSource({
      resource: bakePatterns(),
      width: TILE_TEXELS,
      height: TILE_TEXELS,
      format: 'rgba8unorm',
      alphaMode: 'no-premultiply-alpha',
      addressMode: 'repeat',
    });
    // Both are replaced by the first frame.
    const blank = (): TextureSource => new BufferImageSource({ resource: new Uint8Array(4), width: 1, height: 1 });
    this.textures = { uPatterns, uHexes: blank(), uSymbols: blank() };
    const shared = { map: this.uniforms, uPatterns, uHexes: this.textures.uHexes };
    this.ground = screenMesh(GROUND_VERTEX, GROUND_FRAGMENT, { ...shared, uSymbols: this.textures.uSymbols });
    this.ground.blendMode = 'none';
    this.scars = {
      regrowing: new ShapeMesh(REGROWING_FRAGMENT, shared),
      defiled: new ShapeMesh(DEFILED_FRAGMENT, shared),
      plumes: new ShapeMesh(PLUME_FRAGMENT, shared),
    };
    const { regrowing, defiled, plumes } = this.scars;
    this.stage.addChild(this.ground, regrowing.mesh, defiled.mesh, plumes.mesh, this.stamps.container);
  }

  /** `resolution` is the device pixels to a CSS pixel that this frame is drawn at. */
  update(frame: Frame, resolution: number): void {
    this.fillHexes(frame);
    this.aim(frame, resolution);
    this.placeSymbols(frame);
    const shapes = frame.layers.scars ? scarShapes(frame) : NO_SHAPES;
    for (const kind of ['regrowing', 'defiled', 'plumes'] as const) this.scars[kind].set(shapes[kind]);
    this.stamps.set(scarStamps(frame, shapes), frame.pixelRatio);
    this.uniforms.update();
  }

  destroy(): void {
    this.stage.destroy({ children: true });
    this.stamps.destroy();
  }

  private set(name: (typeof VECTORS)[number], ...values: number[]): void {
    (this.uniforms.uniforms as Record<string, unknown> as Record<string, Float32Array>)[name].set(values);
  }

  private replace(name: keyof Scene['textures'], source: TextureSource): void {
    for (const { shader } of [this.ground, ...Object.values(this.scars).map(({ mesh }) => mesh)])
      if (shader && name in shader.resources) shader.resources[name] = source;
    this.textures[name].destroy();
    this.textures[name] = source;
  }

  private fillHexes({ view, layers }: Frame): void {
    if (this.filledFrom?.view === view && this.filledFrom.layers === layers) return;
    this.filledFrom = { view, layers };
    // A view from a worker has a copy of the grid, so `===` would never hold.
    if (JSON.stringify(this.texels?.grid) !== JSON.stringify(view.map.grid)) this.texels = null;
    if (!this.texels) {
      this.texels = new HexTexels(view.map.grid);
      const { words: resource, width, height } = this.texels;
      const exact = { format: 'rg32uint', scaleMode: 'nearest', alphaMode: 'no-premultiply-alpha' } as const;
      this.replace('uHexes', new BufferImageSource({ resource, width, height, ...exact }));
    }
    if (this.texels.fill(view, layers)) this.textures.uHexes.update();
  }

  private aim({ view, layers, camera, motion }: Frame, resolution: number): void {
    const { grid } = view.map;
    const { centre, feetPerPixel } = camera;
    const hexPx = grid.hexFt / feetPerPixel;
    const { whole, fraction } = latticePosition(grid, grid.hexFt, centre);
    this.set('uGrid', grid.columns, grid.rows, Number(grid.orientation === 'pointy'), Number(grid.offset === 'even'));
    this.set('uOrigin', ...whole, ...fraction);
    this.set('uScale', hexPx, resolution, camera.width / 2, camera.height / 2);
    // Patterns are fixed to the ground, and halve each time the zoom doubles. They repeat every second tile.
    const tileFt = 2 ** Math.round(Math.log2(TILE_PX * feetPerPixel));
    this.set('uPattern', (centre.x / tileFt) % 2, (centre.y / tileFt) % 2, feetPerPixel / tileFt, motion.seconds);
    const isTerrain = layers.base === 'terrain';
    this.set(
      'uStyle',
      layers.grid ? 0.1 * between(5, 12, hexPx) + 0.16 * between(12, 60, hexPx) : 0,
      isTerrain ? 1 : 0.35,
      isTerrain ? Math.min(0.6, 9 / hexPx) : Math.min(1, 2 / hexPx),
      1 - between(150, 600, hexPx),
    );
    this.uniforms.uniforms.uDeadSoil = view.deadSoil;
  }

  private placeSymbols({ view, layers, camera, pixelRatio }: Frame): void {
    const { grid } = view.map;
    const hexPx = grid.hexFt / camera.feetPerPixel;
    const strewn = hexPx > WIDEST_SYMBOL_HEX_PX;
    const cellPx = strewn ? hexPx / 2 ** Math.floor(Math.log2(hexPx / STREWN_CELL_PX)) : hexPx;
    const symbolPx = Math.min(cellPx, strewn ? 1.2 * STREWN_CELL_PX : LARGEST_SYMBOL_PX);
    const opacity = layers.base === 'terrain' ? between(0.7 * LEAST_SYMBOL_PX, 1.5 * LEAST_SYMBOL_PX, hexPx) : 0;
    const { whole, fraction } = latticePosition(grid, cellPx * camera.feetPerPixel, camera.centre);
    this.set('uSymbolOrigin', ...whole.map((cells) => cells % 4096), ...fraction);
    this.set('uSymbol', cellPx, symbolPx, opacity * (strewn ? 0.75 : 1), Number(strewn));

    // Baked a little larger than it is shown, at each half doubling, so that it is sharp at every zoom.
    const bakedPx = Math.round(2 ** (Math.ceil(2 * Math.log2(Math.max(8, symbolPx * pixelRatio * 1.1))) / 2));
    if (bakedPx === this.symbolPx) return;
    this.symbolPx = bakedPx;
    this.replace('uSymbols', new CanvasSource({ resource: bakeSymbols(bakedPx) }));
  }
}
