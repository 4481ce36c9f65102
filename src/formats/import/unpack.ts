import { Gunzip, Gzip, Unzlib, Zlib } from 'fflate';
import { InputError } from '../../world/input-error.ts';

/** Deflate packs a thousand to one at best, so a slice this long cannot unpack to much before it is counted. */
const SLICE_BYTES = 4096;

const WRAPPERS = {
  gzip: { Unpacker: Gunzip, Packer: Gzip, checksumBytes: 8 },
  zlib: { Unpacker: Unzlib, Packer: Zlib, checksumBytes: 4 },
};

/** Unpacks gzip or zlib data, handing over each piece as it comes. `checkSize` is told the size so far, and may throw. */
export function unpack(
  packed: Uint8Array,
  wrapper: keyof typeof WRAPPERS,
  checkSize: (bytes: number) => void,
  onPiece: (piece: Uint8Array) => void,
): void {
  const { Unpacker, Packer, checksumBytes } = WRAPPERS[wrapper];
  // fflate writes checksums but does not test them, so the pieces are wrapped again and the two ends compared.
  let ending: Uint8Array = new Uint8Array();
  const packer = new Packer({ level: 0 }, (piece) => {
    ending = piece.subarray(-checksumBytes);
  });
  let size = 0;
  const unpacker = new Unpacker((piece) => {
    size += piece.length;
    checkSize(size);
    onPiece(piece);
    packer.push(piece);
  });
  const damaged = new InputError(`the ${wrapper} data is damaged or cut short.`);
  try {
    for (let at = 0; at < packed.length; at += SLICE_BYTES)
      unpacker.push(packed.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= packed.length);
    packer.push(new Uint8Array(), true);
  } catch (error) {
    throw error instanceof InputError ? error : damaged;
  }
  if (ending.join() !== packed.subarray(-checksumBytes).join()) throw damaged;
}
