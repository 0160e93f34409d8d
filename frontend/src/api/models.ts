export { models } from './go';
export type { Params } from './go/bkt';
export type { Study, Point } from './go/deferral';
export {
  Zone,
  type CourseParameters,
  type Overview,
  type Report,
  type Result,
  type Simulation,
} from './go/models';
