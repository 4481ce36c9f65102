import { hashText, hashToShare } from '../../random/hash.ts';

const OPENINGS = `Ak Ash Az Bar Bekh Dar Dhu Dra Esh Gal Ghe Had Hez Ib Ish Jor Kae Kesh Kha Kor Lys Mah Mer Mol Nah Nef
  Oth Pha Qir Ras Rhe Sab Sek Sha Tam Teth Thy Ul Uz Vash Ver Yal Yez Zah Zer`.split(/\s+/);
const MIDDLES = ['', '', '', 'a', 'an', 'ar', 'e', 'em', 'i', 'il', 'o', 'or', 'u'];
const ENDINGS = 'ak an ar as eth ek el en esh ia id ik im ira is ith ok on os oth ul un ur ya ys'.split(' ');

/** A name follows from the seed and the id alone, so a small scar can name a maker who is long dead. */
export function wizardName(seed: string, id: number): string {
  const parts = [OPENINGS, MIDDLES, ENDINGS].map((choices, part) => {
    return choices[Math.floor(hashToShare(hashText(seed, part), id) * choices.length)];
  });
  return parts.join('').replace(/([aeiouy])[aeiouy]+/g, '$1');
}
