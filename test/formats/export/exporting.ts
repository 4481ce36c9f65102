import { NODE_TOOLS } from '../../../src/cli/export-tools.ts';
import { rasterise } from '../../../src/cli/rasterise.ts';
import { runExport } from '../../../src/formats/export/run.ts';
import { Timeline } from '../../../src/history/timeline.ts';

/** 8 x 6 hexes of scrub, each 100 ft across, unless told otherwise. */
export const worldOf = (map = {}, rest = {}) =>
  Timeline.fromScenario({
    format: 'ashmap-scenario',
    version: 1,
    name: 'Trial',
    map: { recipe: 'uniform', columns: 8, rows: 6, hex: '100ft', ...map },
    ...rest,
  });

export const exported = (world: Timeline, fileName: string, options = {}, format?: string) =>
  runExport(world, { fileName, format, options }, NODE_TOOLS);

export const place = (id: number, name: string, hex: number, rest = {}) =>
  ({
    type: 'put-place',
    place: { id, name, hex, kind: 'ruin', note: '', secret: false, secretNote: false, ...rest },
  }) as const;

/** Reads a PNG, or the first frame of a GIF, with resvg's decoders. */
export function decode(data: Uint8Array | string) {
  const bytes = Buffer.from(data);
  const isGif = bytes.toString('latin1', 0, 3) === 'GIF';
  const [width, height] = isGif
    ? [bytes.readUInt16LE(6), bytes.readUInt16LE(8)]
    : [bytes.readUInt32BE(16), bytes.readUInt32BE(20)];
  const size = `width="${width}" height="${height}"`;
  const source = `data:image/${isGif ? 'gif' : 'png'};base64,${bytes.toString('base64')}`;
  const image = `<image ${size} image-rendering="optimizeSpeed" href="${source}"/>`;
  const { pixels } = rasterise(`<svg xmlns="http://www.w3.org/2000/svg" ${size}>${image}</svg>`);
  const colourAt = (x: number, y: number) => [...pixels.subarray(4 * (y * width + x), 4 * (y * width + x) + 3)];
  return { width, height, pixels, colourAt };
}
