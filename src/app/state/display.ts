import { signal } from '@preact/signals';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { DEFAULT_LAYERS, type Layers, type MapTool, type Overlay } from '../../render/display-types.ts';
import { createMapDisplay } from '../../render/map-display.ts';

export const mapHost = document.getElementById('map') as HTMLElement;
export const display = createMapDisplay(mapHost);

export const feetPerPixel = signal(display.camera.feetPerPixel);
export const layers = signal<Layers>(DEFAULT_LAYERS);

export function changeLayers(changes: Partial<Layers>): void {
  layers.value = { ...layers.peek(), ...changes };
}

/** Holds the map's tool while the component is shown. Keep `tool` the same object between renders. */
export function useMapTool(tool: MapTool | null): void {
  // At once, and not after the next paint, or a quick click would still meet the last tool.
  useLayoutEffect(() => {
    display.setTool(tool);
    return () => display.setTool(null);
  }, [tool]);
}

/** Shows an overlay while the component is shown. */
export function useOverlay(key: string, overlay: Overlay | null): void {
  useEffect(() => display.setOverlay(key, overlay), [key, overlay]);
  useEffect(() => () => display.setOverlay(key, null), [key]);
}
