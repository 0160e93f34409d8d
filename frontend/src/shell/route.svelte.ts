import { keyOf, practice, type Concept, type Key } from '../api';
import { attempt, toasts } from '../ui/toasts.svelte';

export type LearnerTab =
  | 'lesson'
  | 'programs'
  | 'mastery'
  | 'misconceptions'
  | 'goals'
  | 'sessions'
  | 'behaviour'
  | 'notes'
  | 'paper';
export type ReviewTab = 'calls' | 'explanations' | 'shared';

export type Route =
  | { screen: 'dashboard' }
  | { screen: 'learner'; learner: string; course?: string; tab?: LearnerTab; concept?: string }
  | { screen: 'concept'; learner: string; key: Key; from?: Route }
  | { screen: 'session'; learner: string; session: string }
  | { screen: 'practice'; learner: string }
  | { screen: 'placement'; learner: string }
  | { screen: 'placed'; learner: string; test: string }
  | { screen: 'editor'; learner?: string; course?: string; program?: string }
  | { screen: 'visit'; learner: string }
  | { screen: 'sheet'; learner: string }
  | { screen: 'summary'; learner: string }
  | { screen: 'exam'; learner: string }
  | { screen: 'examined'; learner: string; exam: string }
  | { screen: 'marking'; code: string }
  | { screen: 'school'; learner: string }
  | { screen: 'review'; tab?: ReviewTab }
  | { screen: 'models' }
  | { screen: 'courses' }
  | { screen: 'settings'; tab?: 'general' | 'safety' };

// Not in the address, so there is no Back button by which a learner could leave their screen.
let current = $state.raw<Route>({ screen: 'dashboard' });

export const route = {
  get current() {
    return current;
  },
};

/** A session has the whole window, since the learner can see it. */
export const isInSession = ({ screen }: Route) => ['practice', 'placement', 'visit', 'exam'].includes(screen);

export function go(to: Route) {
  // A message may name another learner.
  if (isInSession(to)) toasts.dismiss();
  current = to;
}

/** Notes where the user is within this screen, for when they come back to it. Nothing is drawn again. */
export function remember(place: { tab?: LearnerTab | ReviewTab; course?: string; concept?: string }) {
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
