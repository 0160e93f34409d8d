import { ProblemType, type Question } from '../../../api/types';

/** Whether the answer is one line of typing. */
export const isTyped = ({ type }: Question) =>
  [ProblemType.FillBlank, ProblemType.Number, ProblemType.Expression].includes(type);

/** Whether enough has been given for Go to mark. */
export function isComplete(question: Question, picks: number[], text: string): boolean {
  switch (question.type) {
    case ProblemType.Open: // it may be answered aloud, or on paper
      return true;
    case ProblemType.FillBlank:
    case ProblemType.Number:
    case ProblemType.Expression:
      return text.trim() !== '';
    case ProblemType.Ordering:
      return picks.length === question.options.length;
    case ProblemType.Matching:
      return question.lefts.every((_, left) => picks[left] !== undefined);
    default:
      return picks.length === 1;
  }
}

/** Puts an option next in the order, or takes it back out. */
export const toggled = (picks: number[], option: number) =>
  picks.includes(option) ? picks.filter((pick) => pick !== option) : [...picks, option];
