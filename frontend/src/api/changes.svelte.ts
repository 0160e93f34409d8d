import { EventsOn } from '../../wailsjs/runtime/runtime';
import { Topic, type Change } from './go/app';

/** Counters of all changes, and of those to the courses, for what is no `query`. Reading one in an effect subscribes to it. */
export const changes = $state({ records: 0, courses: 0 });

/** How far the long piece of work under way has come. */
export const task = $state({ percent: 0 });

interface Watch {
  /** Topics and learners' ids. */
  dependencies: string[];
  pending: boolean;
  onchange: () => void;
}

let watches: Watch[] = [];
let starting: Watch | undefined;

/** Runs `read`, and until `stop` calls back after each change to what its calls depend on. */
export function watch<T>(read: () => Promise<T>, onchange: () => void) {
  const started: Watch = { dependencies: [], pending: true, onchange };
  let result: Promise<T>;
  starting = started;
  try {
    result = read().finally(() => (started.pending = false));
  } finally {
    starting = undefined;
  }
  // It may have answered from something fetched earlier.
  if (started.dependencies.length === 0) started.dependencies.push(Topic.Everything);
  watches.push(started);
  return { result, stop: () => (watches = watches.filter((other) => other !== started)) };
}

/** Nothing tells whose a call made after an `await` is, so it counts for every read still pending. */
export function dependOn(dependencies: string[]) {
  const callers = starting ? [starting] : watches.filter(({ pending }) => pending);
  for (const caller of callers) caller.dependencies.push(...dependencies);
}

function hear({ topic, learners = [] }: Change) {
  const total = topic === Topic.Everything;
  changes.records++;
  if (total || topic === Topic.Courses) changes.courses++;
  const changed = [Topic.Everything, topic, ...learners];
  for (const { dependencies, onchange } of watches) {
    if (total || dependencies.some((dependency) => changed.includes(dependency))) onchange();
  }
}

export function listenForChanges(): () => void {
  const stops = [
    EventsOn('changed', hear),
    EventsOn('task-progressed', (percent: number) => (task.percent = percent)),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}
