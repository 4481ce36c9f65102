import { CanvasSource, Container, Sprite, Texture } from 'pixi.js';
import type { Glyph } from '../../atlas/symbols/glyph.ts';
import { stampOf } from '../glyphs.ts';

export interface Stamp {
  readonly glyph: Glyph;
  readonly x: number;
  readonly y: number;
  readonly sizePx: number;
  readonly opacity: number;
}

/** Small symbols as sprites, which are kept from frame to frame. */
export class StampLayer {
  readonly container = new Container<Sprite>();
  private readonly textures = new Map<HTMLCanvasElement, Texture>();

  set(stamps: readonly Stamp[], pixelRatio: number): void {
    const { container } = this;
    while (container.children.length < stamps.length) container.addChild(new Sprite({ anchor: 0.5 }));
    container.children.forEach((sprite, index) => {
      sprite.visible = index < stamps.length;
      if (!sprite.visible) return;
      const { glyph, x, y, sizePx, opacity } = stamps[index];
      sprite.texture = this.textureOf(stampOf(glyph, sizePx * pixelRatio));
      sprite.position.set(x, y);
      sprite.scale.set(1 / pixelRatio);
      sprite.alpha = opacity;
    });
  }

  destroy(): void {
    for (const texture of this.textures.values()) texture.destroy(true);
  }

  private textureOf(resource: HTMLCanvasElement): Texture {
    const texture = this.textures.get(resource) ?? new Texture({ source: new CanvasSource({ resource }) });
    this.textures.set(resource, texture);
    return texture;
  }
}
