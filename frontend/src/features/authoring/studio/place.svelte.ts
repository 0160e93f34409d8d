import { studio, type Course } from '../../../api';
import { refreshStatus } from '../../../shell/status.svelte';
import { attempt, toasts } from '../../../ui/toasts.svelte';

interface Place {
  course?: string;
  view: 'concepts' | 'results' | 'placement' | 'warnings';
  /** The concept last opened, from which the map starts. */
  concept?: string;
  /** Whether that concept is open, and not the course's map. */
  inConcept: boolean;
  /** A problem's id, `lesson`, or nothing for whichever comes first. */
  part?: string | typeof lesson;
  seed: number;
  /** How the learner in a preview writes numbers. */
  locale: string;
  /** Where the last new course went. */
  folder?: string;
}

export const lesson = Symbol('lesson');

/** Where the author is. It outlasts a save, a broken file and a visit to another screen. */
export const place = $state<Place>({ view: 'concepts', inConcept: false, seed: 1, locale: '' });

export function showCourse(course: string) {
  Object.assign(place, { course, concept: undefined, inConcept: false });
}

export function showConcept(course: string, concept: string, problem?: string) {
  const part = problem ?? (concept === place.concept ? place.part : undefined);
  Object.assign(place, { course, concept, part, inConcept: true });
}

/** Turns to a course that has just been written. */
export async function welcome(made: Promise<Course>) {
  const { id } = await made;
  showCourse(id);
  place.view = 'concepts';
  await refreshStatus();
}

export function edit(file: string, line = 1) {
  attempt(async () => {
    const atLine = await studio.edit(file, line);
    if (!atLine && line > 1) toasts.show({ text: `The file is open in your editor. Go to line ${line}.` });
  });
}
