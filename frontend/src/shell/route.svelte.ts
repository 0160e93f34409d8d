import { keyOf, practice, type Concept } from '../api';
// eslint-disable-next-line imports/one-way -- only a type, by which each route is checked against its screen
import type { ScreenRoute } from '../frame/screens';
import { attempt } from '../ui/toasts.svelte';

/** `from` is where Back leads, on a screen that has several ways in. */
export type Route = ScreenRoute & { from?: Route };

// Not in the address, so there is no Back button by which a learner could leave their screen.
let current = $state.raw<Route>({ screen: 'dashboard' });

export const route = {
  get current() {
    return current;
  },
};

export function go(to: Route) {
  current = to;
}

/** Notes where the user is within this screen, for when they come back to it. Nothing is drawn again. */
export function remember(place: { tab?: string; course?: string; concept?: string }) {
  Object.assign(current, place);
}

export function openConcept(learner: string, concept: Concept) {
  const from = current.screen === 'concept' ? current.from : current;
  go({ screen: 'concept', learner, key: keyOf(concept), from });
}

export function startPractice(learner: string, concept: Concept) {
  attempt(async () => {
    await practice.start(learner, keyOf(concept));
    go({ screen: 'practice', learner });
  });
}
