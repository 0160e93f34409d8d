import { SvelteMap } from 'svelte/reactivity';
import { Reader } from '../../../api/go/reports';
import { daysAgo } from '../../../ui/day';
import { guardUnsaved } from '../../../ui/unsaved.svelte';

/** A report being written. It outlasts the tab, so that the instructor can look something up. */
class Writing {
  reader = $state(Reader.Parent);
  from = $state(daysAgo(27));
  to = $state(daysAgo(0));
  /** In place of the one drafted. */
  summary = $state<string>();
  words = $state('');
  savedWords = $state('');
}

const writings = new SvelteMap<string, Writing>();

guardUnsaved('a progress report', () =>
  [...writings.values()].some((each) => each.words !== each.savedWords),
);

export function writingFor(learner: string): Writing {
  const writing = writings.get(learner) ?? new Writing();
  writings.set(learner, writing);
  return writing;
}
