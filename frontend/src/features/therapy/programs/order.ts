import { ownCourse } from '../../../api/editor';
import type { Program, ProgramKey } from '../../../api/visit';

export const idOf = ({ course, program }: ProgramKey) => `${course}:${program}`;

/** Puts the programs that are begun first, and then the learner's own. */
export const inOrder = (programs: Program[] = []) => programs.toSorted((a, b) => rank(a) - rank(b));

const rank = ({ begun, key }: Program) => (begun ? 0 : key.course === ownCourse ? 1 : 2);
