import { PATH_COLOURS } from '../../atlas/palette.ts';
import { formatCount } from '../../world/limits.ts';
import { formatArea, formatDistance, formatShare } from '../../world/quantities.ts';
import type { Figures } from '../../world/view.ts';
import type { ChartData } from '../engine/messages.ts';

export interface Line {
  readonly key: Exclude<keyof ChartData, 'day'>;
  readonly label: string;
  readonly colour: string;
  readonly dashed?: boolean;
  now(figures: Figures): number;
}

export interface Measure {
  readonly title: string;
  readonly lines: readonly Line[];
  /** A share hangs from 100%; everything else stands on zero. */
  readonly isShare?: boolean;
  format(value: number): string;
}

const radius =
  (rank: number) =>
  ({ scars }: Figures): number =>
    scars.widestRadiiFt[rank] ?? 0;

/** A loss too small for three digits would read as none at all. */
const formatLeft = (share: number): string => (share < 1 && share >= 0.9995 ? '>99.9%' : formatShare(share));

export const MEASURES: readonly Measure[] = [
  {
    title: 'Plant life',
    isShare: true,
    format: formatLeft,
    lines: [
      { key: 'plantLife', label: 'Plant life', colour: '#44662f', now: ({ land }) => land.plantLife },
      { key: 'soil', label: 'Soil', colour: '#96623c', dashed: true, now: ({ land }) => land.soil },
    ],
  },
  {
    title: 'Defiled',
    format: formatArea,
    lines: [{ key: 'defiledSqFt', label: 'Defiled area', colour: '#2a241f', now: ({ land }) => land.defiledSqFt }],
  },
  {
    title: 'Widest scars',
    format: formatDistance,
    lines: [
      { key: 'widestFt', label: 'Radius', colour: '#7c2d12', now: radius(0) },
      { key: 'secondFt', label: '2nd', colour: '#b8662f', now: radius(1) },
      { key: 'thirdFt', label: '3rd', colour: '#b8892f', dashed: true, now: radius(2) },
    ],
  },
  {
    title: 'Wizards',
    format: formatCount,
    lines: [
      {
        key: 'preserver',
        label: 'Preservers',
        colour: PATH_COLOURS.preserver,
        now: ({ wizards }) => wizards.preserver,
      },
      {
        key: 'tainted',
        label: 'Tainted',
        colour: PATH_COLOURS.tainted,
        dashed: true,
        now: ({ wizards }) => wizards.tainted,
      },
      { key: 'defiler', label: 'Defilers', colour: PATH_COLOURS.defiler, now: ({ wizards }) => wizards.defiler },
    ],
  },
];
