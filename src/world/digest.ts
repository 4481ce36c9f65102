const scratch = new Float64Array(1);
const scratchWords = new Int32Array(scratch.buffer);

/** A 64-bit fingerprint of plain data, the same in every engine and whatever the order of keys. Not for security. */
export function digest(data: unknown): string {
  let low = 0x243f6a88;
  let high = 0x13198a2e;
  const add = (word: number): void => {
    low = Math.imul(low ^ word, 0x9e3779b1);
    low ^= low >>> 15;
    high = Math.imul(high + word, 0x85ebca6b) ^ low;
    high ^= high >>> 13;
  };
  const walk = (value: unknown): void => {
    if (typeof value === 'number') {
      // Adding zero turns -0, which JSON does not keep, into 0.
      scratch[0] = value + 0;
      add(scratchWords[0]);
      add(scratchWords[1]);
    } else if (typeof value === 'string') {
      add(value.length);
      for (let index = 0; index < value.length; index++) add(value.charCodeAt(index));
    } else if (typeof value !== 'object' || value === null) {
      walk(String(value));
    } else if (value instanceof Int32Array || value instanceof Uint8Array) {
      add(value.length);
      for (let index = 0; index < value.length; index++) add(value[index]);
    } else if (Array.isArray(value) || ArrayBuffer.isView(value)) {
      const members = value as unknown[];
      add(members.length);
      for (const member of members) walk(member);
    } else {
      for (const key of Object.keys(value).sort()) {
        walk(key);
        walk(Reflect.get(value, key));
      }
    }
  };
  walk(data);
  return [high, low].map((word) => (word >>> 0).toString(16).padStart(8, '0')).join('');
}
