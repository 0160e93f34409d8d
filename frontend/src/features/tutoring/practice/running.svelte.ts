import { createSubscriber } from 'svelte/reactivity';
import { lessons, query, type Screen } from '../../../api';
import type { Running } from '../../../api/go/lessons';
import { attempt } from '../../../ui/toasts.svelte';

const tickMs = 20_000;

/** Follows the lesson under way, and its clock, for as long as the calling component lives. */
export function followLesson(learner: () => string, onturn: (screen: Screen) => void) {
  const watchClock = createSubscriber((tick) => {
    const clock = setInterval(tick, tickMs);
    return () => clearInterval(clock);
  });
  const lesson = query<Running | null>(() => {
    watchClock();
    return lessons.running(learner());
  });

  return {
    get running() {
      return lesson.value;
    },
    get next() {
      return lesson.value?.steps[lesson.value.at];
    },
    moveOn: (from: number) => attempt(async () => onturn(await lessons.next(learner(), from))),
  };
}
