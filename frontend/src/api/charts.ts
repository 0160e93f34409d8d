export { charts, observers } from './go';
export type { Figure } from './go/observers';
export { Role, type Graph, type Row as GraphRow, type Series } from './go/series';
