export { visits } from './go';
export type { Stimulus } from './go/course';
export { Phase, Procedure } from './go/program';
export type { Support } from './go/record';
export {
  Response,
  type Board,
  type Pacing,
  type Pad,
  type PadTarget,
  type Change as PhaseChange,
  type Program,
  type ProgramKey,
  type Round,
  type Stop,
  type Target,
  type Trend,
  type Turn,
} from './go/visit';
