import type { PlaceKind } from '../world/map.ts';
import type { Colour } from './colour.ts';
import type { Face } from './fonts.ts';
import { PALETTE } from './palette.ts';

export interface Lettering {
  readonly face: Face;
  /** At a pen of 1. */
  readonly sizePx: number;
  readonly colour: Colour;
  /** Extra room after each letter, in ems. */
  readonly tracking: number;
  readonly capitals: boolean;
}

const settled: Lettering = { face: 'bold', sizePx: 13.5, colour: PALETTE.ink, tracking: 0.01, capitals: false };
const wild: Lettering = { ...settled, face: 'italic', sizePx: 14.5 };

/** Where people live is upright, and the rest italic. */
export const LETTERING: Readonly<Record<PlaceKind | 'region' | 'wizard', Lettering>> = {
  city: { ...settled, sizePx: 18, tracking: 0.07, capitals: true },
  village: settled,
  fort: settled,
  ruin: wild,
  grove: wild,
  oasis: wild,
  site: wild,
  region: { face: 'italic', sizePx: 20, colour: PALETTE.region, tracking: 0.2, capitals: true },
  wizard: { ...wild, sizePx: 13, colour: PALETTE.rust },
};

/** How much larger than usual markers, lines and names are drawn. They grow with the hexes, but more slowly. */
export const penFor = (hexPx: number): number => Math.min(2.4, Math.max(0.62, Math.sqrt(hexPx / 15)));

/** Only the GM's map holds secrets, and there they are marked, so that none is read out by mistake. */
export const markedName = (name: string, secret: boolean): string => (secret ? `${name} (secret)` : name);

/** A long name is broken at the space nearest its middle, so that it stays over what it names. */
export function linesOf(name: string): string[] {
  const spaces = [...name.matchAll(/ /g)].map((space) => space.index);
  if (name.length < 15 || spaces.length === 0) return [name];
  const [at] = spaces.sort((one, other) => Math.abs(one - name.length / 2) - Math.abs(other - name.length / 2));
  return [name.slice(0, at), name.slice(at + 1)];
}
