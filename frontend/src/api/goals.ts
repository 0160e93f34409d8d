export { goals, exams, school } from './go';
export {
  Advice,
  type Result as ExamResult,
  type Screen as ExamScreen,
  type Finding,
  type Offer,
} from './go/exams';
export { Verdict, type Outlook, type Range } from './go/goals';
