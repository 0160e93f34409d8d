// What the file of a problem type provides: a component that takes `InputProps`, and `rules`.
import type { Feedback, Outcome, Question, Reading, Response } from '../../../api';

/** `Value` is whatever the type keeps of an answer while it is being given. */
export interface Rules<Value> {
  empty: Value;
  /** Whether enough has been given for Go to mark. */
  isComplete: (value: Value, question: Question) => boolean;
  toResponse: (value: Value) => Partial<Pick<Response, 'picks' | 'text'>>;
  /** For the list of keys. The component listens for them itself. */
  keys?: [key: string, does: string][];
  /** Go reads it in the learner's notation and may refuse it, and the feedback spells out the right one. */
  typed?: boolean;
  /** The instructor marks it, against a model answer. */
  ruled?: boolean;
}

export interface InputProps<Value> {
  question: Question;
  value: Value;
  /** Set once the answer is marked, after which nothing can be changed. */
  feedback: Feedback | undefined;
  /** Why Go could not read the answer as it stands. */
  refusal: string | undefined;
  model: string | undefined;
  read: (text: string) => Promise<Reading>;
  onrule: (outcome: Outcome) => void;
}
