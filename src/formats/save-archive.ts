import { type Unzipped, unzipSync, type Zippable, zipSync } from 'fflate';
import { digest } from '../world/digest.ts';
import { isRecord } from '../world/fields.ts';
import { InputError } from '../world/input-error.ts';
import { checkUnpackedSize } from '../world/limits.ts';

const ARRAY_TYPES = {
  Uint8Array,
  Int8Array,
  Uint16Array,
  Int16Array,
  Uint32Array,
  Int32Array,
  Float32Array,
  Float64Array,
};
type ArrayType = keyof typeof ARRAY_TYPES;
type NumberArray = InstanceType<(typeof ARRAY_TYPES)[ArrayType]>;

const DATA = 'world.json';
/** A fixed date, so that the same world gives the same bytes. */
const STAMP = '2000-01-01T12:00:00';

/** Turns a table of bytes on its side. With each number's first bytes together, then its second, numbers pack far better. */
function transposed(bytes: Uint8Array, width: number): Uint8Array<ArrayBuffer> {
  const height = bytes.length / width;
  const turned = new Uint8Array(bytes.length);
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) turned[column * height + row] = bytes[row * width + column];
  }
  return turned;
}

/** Below this many numbers an array is written in the JSON itself: a file of its own would be larger. */
const LEAST_FOR_A_FILE = 256;

/** Plain data as files: JSON, with each long typed array beside it. Shared arrays are stored once. */
export function filesOf(data: unknown): Unzipped {
  const files: Unzipped = {};
  const names = new Map<unknown, string>();
  const json = JSON.stringify(data, (_, value) => {
    if (!ArrayBuffer.isView(value)) return value;
    const array = value as NumberArray;
    const type = array[Symbol.toStringTag];
    if (array.length < LEAST_FOR_A_FILE) return { $array: type, values: [...array] };
    if (!names.has(array)) {
      names.set(array, `arrays/${names.size}`);
      files[`arrays/${names.size - 1}`] = transposed(
        new Uint8Array(array.buffer, array.byteOffset, array.byteLength),
        array.BYTES_PER_ELEMENT,
      );
    }
    return { $array: type, file: names.get(array) };
  });
  return { [DATA]: new TextEncoder().encode(json), ...files };
}

export function dataOf(files: Unzipped): unknown {
  const arrays = new Map<string, NumberArray>();
  return JSON.parse(new TextDecoder().decode(files[DATA]), (_, value) => {
    if (!isRecord(value) || !Object.hasOwn(ARRAY_TYPES, value.$array as string)) return value;
    const Type = ARRAY_TYPES[value.$array as ArrayType];
    if (typeof value.file !== 'string') return new Type(value.values as number[]);
    const bytes = files[value.file];
    if (!arrays.has(value.file))
      arrays.set(value.file, new Type(transposed(bytes, bytes.length / Type.BYTES_PER_ELEMENT).buffer));
    return arrays.get(value.file);
  });
}

/** A zip's own checksums are not verified on reading, so saves carry this. */
export const checksumOf = (files: Unzipped): string => digest(files);

export function pack(files: Unzipped): Uint8Array {
  checkUnpackedSize(Object.values(files).reduce((sum, bytes) => sum + bytes.length, 0));
  return zipSync(files as Zippable, { level: 3, mtime: STAMP });
}

export function unpack(bytes: Uint8Array): Unzipped {
  try {
    let total = 0;
    // The first pass unpacks nothing, and only adds up the sizes.
    unzipSync(bytes, {
      filter: ({ originalSize }) => {
        total += originalSize;
        checkUnpackedSize(total);
        return false;
      },
    });
    return unzipSync(bytes);
  } catch (error) {
    throw error instanceof InputError
      ? error
      : new InputError('the save is cut short or damaged: it cannot be unpacked.');
  }
}
