import CRC32 from 'crc-32';

const SIGNATURE = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a);
const EIGHT_BIT_RGBA = [8, 6, 0, 0, 0];

function chunk(type: string, data: Uint8Array): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(data.length + 12);
  const view = new DataView(bytes.buffer);
  view.setUint32(0, data.length);
  bytes.set(new TextEncoder().encode(type), 4);
  bytes.set(data, 8);
  view.setInt32(data.length + 8, CRC32.buf(bytes.subarray(4, -4)));
  return bytes;
}

/** Each row starts with its filter. None packs flat colours and repeated symbols best. */
function asScanlines(pixels: Uint8Array, width: number): Uint8Array<ArrayBuffer> {
  const rowBytes = width * 4;
  const rows = pixels.length / rowBytes;
  const lines = new Uint8Array(pixels.length + rows);
  for (let row = 0; row < rows; row++) {
    lines.set(pixels.subarray(row * rowBytes, (row + 1) * rowBytes), row * (rowBytes + 1) + 1);
  }
  return lines;
}

/** A PNG from strips of RGBA, top first. PNG libraries want the whole picture, which for a poster is a gigabyte. */
export async function pngOfStrips(
  width: number,
  height: number,
  strips: AsyncIterable<Uint8Array>,
): Promise<Uint8Array> {
  const { writable, readable } = new CompressionStream('deflate');
  const feed = async (): Promise<void> => {
    const writer = writable.getWriter();
    for await (const strip of strips) {
      await writer.write(asScanlines(strip, width));
    }
    await writer.close();
  };
  const [packed] = await Promise.all([new Response(readable).arrayBuffer(), feed()]);

  const header = Uint8Array.of(...new Uint8Array(8), ...EIGHT_BIT_RGBA);
  new DataView(header.buffer).setUint32(0, width);
  new DataView(header.buffer).setUint32(4, height);
  const chunks = [chunk('IHDR', header), chunk('IDAT', new Uint8Array(packed)), chunk('IEND', new Uint8Array())];
  return new Uint8Array(await new Blob([SIGNATURE, ...chunks]).arrayBuffer());
}
