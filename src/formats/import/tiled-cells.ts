import { InputError, quote, within } from '../../world/input-error.ts';
import { checkMapSize, checkUnpackedSize, formatCount } from '../../world/limits.ts';
import type { TiledLayer, TiledMap } from './tiled-file.ts';
import { unpack } from './unpack.ts';

/** A rectangle of one layer's cells: the whole of a finite map, or a chunk of an infinite one. */
export interface CellBlock {
  readonly layer: TiledLayer;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  /** Row by row; 0 is empty. */
  readonly gids: Uint32Array;
}

/** The top four bits flip and turn a tile. */
export const GID_MASK = 0x0fffffff;
const BYTES_PER_CELL = 4;

function checkCount(found: number, cells: number): void {
  if (found !== cells)
    throw new InputError(`it has ${formatCount(Math.floor(found))} cells where there should be ${formatCount(cells)}.`);
}

function unpackCells(packed: Uint8Array, compression: string, cells: number): Uint8Array {
  const size = cells * BYTES_PER_CELL;
  if (compression === '') return packed;
  if (compression !== 'gzip' && compression !== 'zlib' && compression !== 'zstd')
    throw new InputError(`the compression ${quote(compression)} is not known; Tiled writes gzip, zlib or zstd.`);
  const bytes = new Uint8Array(size);
  let filled = 0;
  const checkSize = (unpacked: number): void => {
    if (unpacked > size) throw new InputError(`it unpacks to more than its ${formatCount(cells)} cells.`);
  };
  unpack(packed, compression, checkSize, (piece) => {
    bytes.set(piece, filled);
    filled += piece.length;
  });
  return bytes.subarray(0, filled);
}

function fromBase64(text: string): Uint8Array {
  try {
    return Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
  } catch {
    throw new InputError('the base64 data is damaged.');
  }
}

function decodeCells(data: unknown, { encoding, compression }: TiledLayer, cells: number): Uint32Array {
  if (encoding === 'base64' && typeof data === 'string') {
    const bytes = unpackCells(fromBase64(data), compression, cells);
    checkCount(bytes.length / BYTES_PER_CELL, cells);
    const view = new DataView(bytes.buffer, bytes.byteOffset);
    return new Uint32Array(cells).map((_, cell) => view.getUint32(cell * BYTES_PER_CELL, true) & GID_MASK);
  }
  if (encoding !== '' && encoding !== 'csv') throw new InputError(`its cells cannot be read as ${quote(encoding)}.`);
  const listed: unknown = typeof data === 'string' ? data.split(',') : data;
  if (!Array.isArray(listed)) throw new InputError('it has no cells.');
  checkCount(listed.length, cells);
  return Uint32Array.from(listed, (gid: unknown) => {
    if (typeof gid === 'object' || !/^\s*\d{1,10}\s*$/.test(String(gid)))
      throw new InputError(`${quote(gid)} is not a tile number.`);
    return Number(gid) & GID_MASK;
  });
}

/** The cells of tile layers, bottom first. */
export function readCellBlocks(map: TiledMap, layers: readonly TiledLayer[]): CellBlock[] {
  const whole = { x: 0, y: 0, width: map.width, height: map.height };
  const blocks = layers.flatMap((layer) =>
    (layer.chunks ?? (map.infinite ? [] : [{ ...whole, data: layer.data }])).map((block) => ({ ...block, layer })),
  );
  for (const { width, height } of blocks) checkMapSize(width, height);
  checkUnpackedSize(blocks.reduce((bytes, { width, height }) => bytes + width * height * BYTES_PER_CELL, 0));
  return blocks.map(({ data, height, ...block }) => ({
    ...block,
    gids: within(`layer ${quote(block.layer.path)}`, () => decodeCells(data, block.layer, block.width * height)),
  }));
}

/** The filled cells of a block, by Tiled's own columns and rows. */
export function* filledCells(block: CellBlock): Generator<{ column: number; row: number; gid: number }> {
  const { x, y, width, gids } = block;
  for (let cell = 0; cell < gids.length; cell++)
    if (gids[cell] !== 0) yield { column: x + (cell % width), row: y + Math.floor(cell / width), gid: gids[cell] };
}
