export { sheets } from './go';
export type { Behaviour, Entered, Group, Row, Sheet, Target } from './go/backfill';
