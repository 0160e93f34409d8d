export { calls } from './go';
export type { Entry } from './go/calls';
export { Verdict } from './go/record';
