import { type Mark, oval, path } from './glyph.ts';

/** Draws one thing standing at x, y. `size` is about 1, and `lean`, from -1 to 1, makes each a little different. */
export type Motif = (x: number, y: number, size: number, lean: number) => Mark[];

const ROCK_INK = '#57331f';
const LEAF_INK = '#28482a';

export const peak: Motif = (x, y, size, lean) => {
  const [w, h] = [38 * size, 62 * size];
  const top = x + lean * 7 * size;
  const left = path`M${x - w} ${y}L${x - w * 0.55} ${y - h * (0.48 + lean * 0.1)}l${w * 0.15} ${h * 0.03}L${top} ${y - h}`;
  const right = path`L${x + w * 0.42} ${y - h * (0.56 - lean * 0.1)}l${w * 0.14} ${-h * 0.02}L${x + w} ${y}`;
  const ridge = path`L${x + w * 0.16} ${y + h * 0.08}L${top - w * 0.14} ${y - h * 0.28}l${w * 0.22} ${-h * 0.2}l${-w * 0.17} ${-h * 0.22}z`;
  const gullies = path`M${x - w * 0.4} ${y - h * 0.4}l${-w * 0.12} ${h * 0.28}M${x + w * 0.42} ${y - h * 0.48}l${w * 0.1} ${h * 0.36}M${x + w * 0.16} ${y - h * 0.36}l${w * 0.14} ${h * 0.3}`;
  return [
    { d: `${left}${right}${path`L${x + w * 0.16} ${y + h * 0.08}z`}`, fill: '#eccfa4' },
    { d: path`M${top} ${y - h}` + right + ridge, fill: '#9a6647' },
    { d: left + right, stroke: ROCK_INK, width: 3 },
    { d: gullies, stroke: ROCK_INK, width: 1.6, opacity: 0.6 },
  ];
};

export const mesa: Motif = (x, y, size, lean) => {
  const [w, h] = [30 * size, (27 + lean * 5) * size];
  const cap = w * (0.45 - lean * 0.14);
  const left = path`M${x - w} ${y}Q${x - cap - 2} ${y - h * 0.25} ${x - cap} ${y - h}H${x + cap}`;
  const right = path`Q${x + cap + 2} ${y - h * 0.25} ${x + w} ${y}`;
  return [
    { d: `${left}${right}z`, fill: '#e9b784' },
    { d: path`M${x + cap} ${y - h}` + right + path`H${x + cap * 0.35}L${x + cap * 0.15} ${y - h}z`, fill: '#ad6a45' },
    { d: left + right + path`M${x - cap * 0.4} ${y - h}l-2 ${h * 0.5}`, stroke: '#773d24', width: 2.6 },
  ];
};

export const gully: Motif = (x, y, size, lean) => [
  {
    d: path`M${x - 15 * size} ${y}l${9 * size} ${-5 + lean * 2}l${9 * size} 5l${11 * size} ${-4 - lean * 2}`,
    stroke: '#8a4a2b',
    width: 3,
  },
];

export const tree: Motif = (x, y, size, lean) => {
  const r = 10 * size;
  const lobe = (bulge: number, toX: number, toY: number): string =>
    path`A${r * bulge} ${r * bulge} 0 0 1 ${x + toX * r} ${y + toY * r}`;
  const top = path`M${x + (0.75 + lean * 0.1) * r} ${y - 2 * r}`;
  const east = lobe(0.62, 1.25, -0.95) + lobe(0.6, 0.5, -0.1) + lobe(0.8, -0.5, -0.1);
  const crown = `${top}${east}${lobe(0.6, -1.25, -0.95)}${lobe(0.62, -0.75, -2)}${lobe(0.8, 0.75 + lean * 0.1, -2)}z`;
  return [
    { d: path`M${x} ${y}v${r * 0.7}`, stroke: LEAF_INK, width: 3.6 },
    { d: crown, fill: '#83a65e' },
    {
      d:
        top +
        east +
        path`q${r * 0.1} ${-r * 0.6} ${r * 0.7} ${-r * 0.6}q${r * 0.6} ${-r * 0.4} ${r * 0.55} ${-r * 1.3}z`,
      fill: '#4d7545',
    },
    { d: crown, stroke: LEAF_INK, width: 2.4 },
  ];
};

export const palm: Motif = (x, y, size, lean) => {
  const [topX, topY] = [x + lean * 9 * size, y - 38 * size];
  const frond = (dx: number, dy: number): string =>
    path`M${topX} ${topY}q${dx * size * 0.6} ${(dy - 17) * size * 0.7} ${dx * size} ${dy * size}q${-dx * size * 0.45} ${(-dy - 5) * size * 0.7} ${-dx * size} ${-dy * size}z`;
  return [
    { d: path`M${x} ${y}Q${x - lean * 3} ${y - 20 * size} ${topX} ${topY}`, stroke: '#5a3b22', width: 4.5 },
    {
      d: frond(-22, 8) + frond(22, 8) + frond(-17, -9) + frond(17, -9) + frond(-12, 16) + frond(12, 16),
      fill: '#37733f',
      stroke: LEAF_INK,
      width: 2,
    },
  ];
};

export const field: Motif = (x, y, size, lean) => {
  const slant = lean < 0 ? -1 : 1;
  const furrow = (row: number): string =>
    path`M${x - 15 * size + row * 4 * slant} ${y + row * 9 * size + 3 * slant}l${30 * size} ${-6 * slant}`;
  return [{ d: [-1, 0, 1].map(furrow).join(''), stroke: '#5c7f36', width: 3.2 }];
};

export const tuft: Motif = (x, y, size, lean) => [
  {
    d: path`M${x - 3} ${y}q-2 ${-7 * size} ${-8 * size} ${-10 * size}M${x} ${y}l${lean * 3} ${-16 * size}M${x + 3} ${y}q2 ${-7 * size} ${8 * size} ${-10 * size}`,
    stroke: '#6b7434',
    width: 3,
  },
];

export const reeds: Motif = (x, y, size, lean) => [
  {
    d: path`M${x - 15 * size} ${y}h${30 * size}M${x - 7 * size} ${y + 7}h${16 * size}M${x - 6} ${y}l-3 ${-11 * size}M${x} ${y}l${lean * 2} ${-16 * size}M${x + 6} ${y}l3 ${-11 * size}`,
    stroke: '#4f5c36',
    width: 2.8,
  },
];

export const stone: Motif = (x, y, size, lean) => [
  {
    d: path`M${x - 7 * size} ${y}l${3 * size} ${(-6 - lean) * size}l${7 * size} ${(lean * 2 - 1) * size}L${x + 8 * size} ${y}z`,
    fill: '#a3754a',
    opacity: 0.8,
  },
];

export const grit: Motif = (x, y, size) => [{ d: oval(x, y, 2.3 * size), fill: '#96683c', opacity: 0.7 }];

export const boulder: Motif = (x, y, size, lean) => {
  const [w, h] = [15 * size, (20 + lean * 3) * size];
  const right = path`L${x + w * 0.8} ${y - h * 0.65}L${x + w} ${y}`;
  const outline = path`M${x - w} ${y}L${x - w * 0.8} ${y - h * 0.6}L${x + lean * 3} ${y - h}` + right;
  return [
    { d: `${outline}z`, fill: '#e6d0ad' },
    { d: path`M${x + lean * 3} ${y - h}` + right + path`H${x + w * 0.2}z`, fill: '#937357' },
    { d: `${outline}z`, stroke: '#5f4531', width: 2.8 },
  ];
};

export const dune: Motif = (x, y, size, lean) => {
  const [w, h] = [30 * size, 14 * size];
  const crest = x + (4 + lean * 5) * size;
  const lee = path`Q${crest + w * 0.3} ${y - h * 0.2} ${x + w} ${y}`;
  return [
    {
      d: path`M${crest} ${y - h}` + lee + path`Q${crest + 6} ${y + 4} ${crest - 5} ${y + 3}q6 ${-h * 0.5} 5 ${-h - 3}z`,
      fill: '#d8ab60',
    },
    { d: path`M${x - w} ${y}Q${x - w * 0.3} ${y - h * 0.9} ${crest} ${y - h}` + lee, stroke: '#b07f3c', width: 2.8 },
  ];
};

export const crack: Motif = (x, y, size, lean) => [
  {
    d: path`M${x - 20 * size} ${y - 5 * lean}l${12 * size} ${5 * lean}l${13 * size} -2l${9 * size} ${-9 * size}M${x - 8 * size} ${y}l-4 ${10 * size}M${x + 5 * size} ${y - 2}l${10 * size} ${(8 + 3 * lean) * size}`,
    stroke: '#c6b698',
    width: 2.4,
  },
];

export const drift: Motif = (x, y, size, lean) => [
  {
    d: path`M${x - 26 * size} ${y}q${13 * size} ${-8 - lean * 2} ${26 * size} 0t${26 * size} 0`,
    stroke: '#a2968a',
    width: 2.6,
    opacity: 0.8,
  },
];

export const wave: Motif = (x, y, size) => [
  {
    d: path`M${x - 18 * size} ${y}q${9 * size} 9 ${18 * size} 0q${9 * size} 9 ${18 * size} 0`,
    stroke: '#3f7f8a',
    width: 2.8,
    opacity: 0.8,
  },
];

export const shard: Motif = (x, y, size, lean) => {
  const tip = path`M${x + lean * 8} ${y - 28 * size}`;
  return [
    { d: tip + path`L${x - 11 * size} ${y}H${x + 11 * size}z`, fill: '#54475c' },
    { d: tip + path`L${x - 11 * size} ${y}H${x - 3 * size}z`, fill: '#d0c5d6' },
  ];
};
