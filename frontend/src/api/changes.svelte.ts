import { EventsOn } from '../../wailsjs/runtime/runtime';

/** Counters that rise when Go reports a change. Reading one in an effect subscribes to it. */
export const changes = $state({ records: 0, courses: 0 });

/** How far the long piece of work under way has come. */
export const task = $state({ percent: 0 });

export function listenForChanges(): () => void {
  const stops = [
    EventsOn('records-changed', () => changes.records++),
    EventsOn('courses-changed', () => changes.courses++),
    EventsOn('task-progressed', (percent: number) => (task.percent = percent)),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}
