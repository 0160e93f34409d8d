import { Outcome } from '../../../api';
import type { Mark, Row } from '../../../api/go/homework';

export const unmarked: Mark = { choice: '', helped: false };
export const right: Mark = { ...unmarked, outcome: Outcome.Correct };
export const rightWithHelp: Mark = { ...right, helped: true };
export const wrong: Mark = { ...unmarked, outcome: Outcome.Incorrect };
export const noAnswer: Mark = { ...unmarked, outcome: Outcome.NoResponse };

// As on the therapist's paper sheet.
const plain: Record<string, Mark> = {
  '+': right,
  '=': right,
  i: right,
  '-': wrong,
  x: wrong,
  p: rightWithHelp,
  n: noAnswer,
};

export function markOfChoice(row: Row, index: number): Mark | undefined {
  const choice = row.choices[index];
  return choice && { ...(choice.right ? right : wrong), choice: choice.key };
}

/** Returns the mark that a key makes on a row. A listed answer goes by its own key, or by its number in the list. */
export function markOfKey(key: string, row: Row): Mark | undefined {
  const listed = row.choices.findIndex((choice) => choice.key.toLowerCase() === key);
  return plain[key] ?? markOfChoice(row, listed >= 0 ? listed : Number(key) - 1);
}

export type Aid = 'unaided' | 'helped';

/** Reads from saved marks whether the sheet as a whole was helped. */
export function aidOf(marks: Mark[]): Aid | undefined {
  const made = marks.filter((mark) => mark.outcome);
  if (made.length === 0) return undefined;
  return made.every((mark) => mark.helped) ? 'helped' : 'unaided';
}
