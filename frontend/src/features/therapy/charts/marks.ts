import { Role } from '../../../api/go/series';

/** How a series is told from the others with no colour. */
export interface Look {
  /** The marker as path commands from its centre, for a radius. */
  shape: (r: number) => string;
  filled?: boolean;
  /** The dashes of its data path. With none, its points stand alone. */
  dashes?: string;
  /** Shown only on request. */
  detail?: boolean;
}

const circle = (r: number) => `m${-r} 0a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;
const triangle = (r: number) => `m0 ${-1.3 * r}l${1.25 * r} ${2.2 * r}h${-2.5 * r}z`;
const square = (r: number) => `m${-r} ${-r}h${2 * r}v${2 * r}h${-2 * r}z`;
const diamond = (r: number) => `m0 ${-r}l${r} ${r}l${-r} ${r}l${-r} ${-r}z`;

export const looks: Record<Role, Look> = {
  [Role.Main]: { shape: circle, filled: true, dashes: 'none' },
  [Role.Estimate]: { shape: (r) => circle(r * 0.55), dashes: '2 3' },
  [Role.Probes]: { shape: triangle, dashes: 'none' },
  [Role.Derived]: { shape: (r) => triangle(-r) },
  [Role.Maintenance]: { shape: square },
  [Role.Prompted]: {
    shape: (r) => `m${-r} ${-r}l${2 * r} ${2 * r}m0 ${-2 * r}l${-2 * r} ${2 * r}`,
    detail: true,
  },
  [Role.NoResponse]: { shape: (r) => `m${-r} 0h${2 * r}m${-r} ${-r}v${2 * r}`, detail: true },
  [Role.Corrections]: { shape: (r) => diamond(1.2 * r), detail: true },
  [Role.Guided]: { shape: (r) => diamond(1.2 * r), filled: true, detail: true },
};
