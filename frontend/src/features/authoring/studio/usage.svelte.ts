import { changes, failureOf, studio } from '../../../api';
import type { Usage } from '../../../api/go/studio';

/** Lets a saved course be drawn first, and a run of saves be counted once. */
const pauseMs = 250;

export type Watched = ReturnType<typeof watchUsage>;

/** Keeps a course's figures up to date. Go counts a large practice in turns, and is asked until it has finished. */
export function watchUsage(course: () => string | undefined) {
  let counted = $state.raw<{ id: string; usage: Usage }>();
  let progress = $state('');

  $effect(() => {
    const request = { id: course(), live: true, ...changes };
    async function count(id: string) {
      const usage = await studio.usage(id);
      if (!request.live) return;
      const { left, learners } = usage;
      progress = left > 0 ? `Counting answers: ${learners - left} of ${learners} learners` : '';
      if (left > 0) await count(id);
      else counted = { id, usage };
    }
    function fail(cause: unknown) {
      if (request.live) progress = `Answers cannot be counted. ${failureOf(cause).message}`;
    }
    const timer = setTimeout(() => request.id && count(request.id).catch(fail), pauseMs);
    return () => {
      request.live = false;
      clearTimeout(timer);
    };
  });

  return {
    get value() {
      return counted?.id === course() ? counted?.usage : undefined;
    },
    get progress() {
      return progress;
    },
  };
}
