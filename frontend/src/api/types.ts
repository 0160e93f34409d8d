// The types that most screens use. Import the others from ./go.
export { Change } from './go/corrections';
export { BlockType, ProblemType, type Block, type Key, type Passage } from './go/course';
export { Severity, type Finding } from './go/coursefile';
export type { Status as AppStatus } from './go/desktop';
export type { Count } from './go/evidence';
export { Code } from './go/fault';
export { Basis, Level } from './go/learner';
export type { Audit } from './go/ledger';
export type { Person } from './go/people';
export type { Reply, Screen } from './go/practice';
export type { Feedback, Lesson, Question, Reading, Response } from './go/question';
export type {
  Card,
  Concept,
  Map as CourseMap,
  Evidence,
  Line,
  Session,
  Part as TranscriptPart,
} from './go/progress';
export { Errand, Kind, Outcome, Ruling, Status } from './go/record';
export { Ending, Stage } from './go/selector';
export { Paper, Theme, type Teaching } from './go/settings';
export type { Course } from './go/studio';
export { DateOrder, Format } from './go/table';
export { Data, Repeats, type ImportOptions, type Report as ImportReport } from './go/transfer';
