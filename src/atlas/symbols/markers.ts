import type { PlaceKind } from '../../world/map.ts';
import type { Path } from '../../world/wizard.ts';
import type { Colour } from '../colour.ts';
import { PALETTE, PATH_COLOURS } from '../palette.ts';
import { type Glyph, type Mark, oval } from './glyph.ts';
import { palm, tree } from './motifs.ts';

const { ash, bone, ink, rust, shoot } = PALETTE;

/** A filled and inked shape on a pale halo, which keeps it clear of the ground and of ash alike. */
const badge = (d: string, fill: Colour, width = 6): Mark[] => [
  { d, fill: bone, stroke: bone, width: width + 10, opacity: 0.85 },
  { d, fill, stroke: ink, width },
];

const OASIS_PALM = palm(0, 26, 1.28, 0.4);

export const PLACE_GLYPHS: Readonly<Record<PlaceKind, Glyph>> = {
  // A ziggurat behind a gated wall.
  city: [
    ...badge('M-40 34V-4h13v8h4v-16h9v-14h7v-14h14v14h7v14h9v16h4v-8h13v38z', rust, 4.5),
    { d: 'M-40 34V-4h13v14h54V-4h13v38z', fill: bone, stroke: ink, width: 4.5 },
    { d: 'M-7 34V24a7 7 0 0 1 14 0v10z', fill: ink },
    { d: 'M-14-12h28M-7-26h14', stroke: ink, width: 3 },
  ],
  village: [
    ...badge('M-36 28V-2a22 26 0 0 1 44 0h28v30z', bone, 7),
    { d: 'M-36-2a22 26 0 0 1 44 0z', fill: rust, stroke: ink, width: 7 },
    { d: 'M-20 28V12h12v16z', fill: ink },
  ],
  fort: [
    ...badge('M-26 36l5-44h-7v-28h13v11h8v-11h14v11h8v-11h13v28h-7l5 44z', bone, 7),
    { d: 'M-7 36V17a7 7 0 0 1 14 0v19z', fill: ink },
  ],
  // A gateway with half its arch fallen.
  ruin: badge('M-38 34V24h6V-6Q-32-36 4-36l6 8-8 9Q-14-19-14-4V24H14V2l9 4 9-9V24h6v10z', '#d9c8a8'),
  grove: [...badge(oval(0, 0, 38), '#e3e8bd'), ...tree(0, 14, 1.4, 0)],
  oasis: [
    ...badge(oval(0, 26, 34, 13), '#5fb0bd', 5),
    ...OASIS_PALM.map(({ d }) => ({ d, stroke: bone, width: 14, opacity: 0.85 })),
    ...OASIS_PALM,
  ],
  site: badge('M0-38l10 28 28 10-28 10-10 28-10-28-28-10 28-10z', rust),
};

/** The widths of a village and a wizard, at a pen of 1. */
export const PLACE_PX = 19;
export const WIZARD_PX = 11;

/** How wide each is drawn, against a village. */
export const PLACE_SIZES: Readonly<Record<PlaceKind, number>> = {
  city: 1.75,
  village: 1,
  fort: 1.05,
  ruin: 1.05,
  grove: 1.05,
  oasis: 1.15,
  site: 1,
};

const token = (d: string, path: Path): Mark[] => [
  { d, stroke: ink, width: 22 },
  { d, fill: PATH_COLOURS[path], stroke: bone, width: 10 },
];

/** A disc, a diamond and a falling triangle, so that the paths differ without colour. */
export const WIZARD_GLYPHS: Readonly<Record<Path, Glyph>> = {
  preserver: token(oval(0, 0, 31), 'preserver'),
  tainted: token('M0-38L34 0 0 38-34 0z', 'tainted'),
  defiler: token('M-38-28h76L0 38z', 'defiler'),
};

export const GREAT_TREE_GLYPH: Glyph = [
  { d: 'M-16 44q10-8 10-36h12q0 28 10 36z', fill: '#6b4428', stroke: ink, width: 3 },
  ...tree(0, 14, 2.3, -0.6).slice(1),
];

export const SHOOT_GLYPH: Glyph = [
  { d: 'M0 34V0', stroke: shoot, width: 10 },
  { d: 'M0 8Q-36 10-38-24Q-4-24 0 8zM0 0Q2-36 38-36Q38-2 0 0z', fill: shoot },
];

/** Stands for scars that are too small to see at the scale of the map. */
export const SMALL_SCAR_GLYPH: Glyph = [{ d: 'M-28-28L28 28M28-28L-28 28', stroke: ash, width: 18, opacity: 0.75 }];
