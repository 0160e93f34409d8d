import type { Key } from './go/course';
import type { Concept } from './go/progress';

export const keyOf = (concept: Concept): Key => ({ course: concept.course, concept: concept.id });
