import { closest, distance } from 'fastest-levenshtein';

/** Something the user can mend. The message names the place and the cause, and is shown as it is, with no stack. */
export class InputError extends Error {
  override name = 'InputError';
}

/** Runs `read`, putting `place` (a file, a line, a flag) before the message of any InputError. */
export function within<T>(place: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${place}: ${error.message}`) : error;
  }
}

/** A value as a message shows it: quoted, and cut if long. */
export function quote(value: unknown): string {
  const text = JSON.stringify(value) ?? String(value);
  return text.length > 60 ? `${text.slice(0, 57)}…` : text;
}

/** A sentence that offers the nearest known word, and all of them when they are few. */
export function suggest(word: string, known: readonly string[]): string {
  if (known.length === 0) return 'There are none.';
  const typed = word.slice(0, 80).toLowerCase();
  const lower = known.map((name) => name.toLowerCase());
  const index = lower.indexOf(
    lower.find((name) => typed.length > 2 && name.startsWith(typed)) ?? closest(typed, lower),
  );
  const guess = `Did you mean "${known[index]}"?`;
  const near = distance(typed, lower[index]) <= Math.max(2, typed.length / 3);
  return near || known.length > 16 ? guess : `${guess} The choices are ${known.join(', ')}.`;
}
