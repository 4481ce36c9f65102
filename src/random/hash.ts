/** Stirs 32 bits so that each input bit moves about half of the output's. */
export function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return bits ^ (bits >>> 15);
}

export function hashText(text: string, salt = 0): number {
  let bits = scramble(salt + 0x9e3779b9);
  for (let index = 0; index < text.length; index++) bits = scramble(bits + text.charCodeAt(index) + 1);
  return bits;
}

/** A repeatable number in [0, 1) for a pair of integers, where drawing from a stream would disturb other draws. */
export function hashToShare(salt: number, value: number): number {
  return (scramble(scramble(value) ^ salt) >>> 0) / 0x1_0000_0000;
}
