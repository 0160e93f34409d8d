import { ownCourse } from '../../../api';
import type { Program, ProgramKey } from '../../../api/go/visit';

export const idOf = ({ course, program }: ProgramKey) => `${course}:${program}`;

/** Puts the programs that are begun first, and then the learner's own. */
export const inOrder = (programs: Program[] = []) => programs.toSorted((a, b) => rank(a) - rank(b));

function rank({ begun, key }: Program) {
  if (begun) return 0;
  return key.course === ownCourse ? 1 : 2;
}
