/** Kept in the command, so that replaying history rolls the same. */
export const freshSeed = (): string => crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
