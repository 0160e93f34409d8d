export { behaviours } from './go';
export type { Chart, Counter, Definition, Occurrence, Pad } from './go/behaviours';
export { Measure } from './go/record';
