import fc from 'fast-check';

/** A file cut short, or with some of its bytes changed. */
export const anyDamage = (bytes) =>
  fc.oneof(
    fc.nat(bytes.length - 1).map((length) => bytes.slice(0, length)),
    fc.array(fc.tuple(fc.nat(bytes.length - 1), fc.nat(255)), { minLength: 1, maxLength: 4 }).map((changes) => {
      const copy = bytes.slice();
      for (const [index, byte] of changes) copy[index] = byte;
      return copy;
    }),
  );

/** What `read` gives, or null if it refuses with a message. Anything else is a crash. */
export function loadedOrRefused(read) {
  try {
    return read();
  } catch (error) {
    if (error.name !== 'InputError') throw error;
    return null;
  }
}
