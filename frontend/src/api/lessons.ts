export { lessons } from './go';
export type { Plan, Running, Step } from './go/lessons';
export { Need, Place, type Flag } from './go/progress';
export { Activity } from './go/record';
