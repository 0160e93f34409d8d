export { editor, tunings } from './go';
export { ownCourse, soundRate, templatesCourse } from './constants';
export { listenForFiles } from './runtime';
export type { Stimulus } from './go/course';
export { Chaining, Correction, Procedure, Skill, Strategy, Task, type Settings } from './go/program';
export type {
  Added,
  Finding as FieldFinding,
  Form,
  Listing,
  Ref,
  Saved,
  Target,
  Tuning,
} from './go/programs';
