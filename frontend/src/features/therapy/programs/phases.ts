import { Change, corrections, visits } from '../../../api';
import { Phase } from '../../../api/go/program';
import type { Support } from '../../../api/go/record';
import type { Change as PhaseChange } from '../../../api/go/visit';
import { count } from '../../../ui/text';
import { toasts } from '../../../ui/toasts.svelte';

export const phaseNames: Record<Phase, string> = {
  [Phase.Waiting]: 'Waiting',
  [Phase.Baseline]: 'Baseline',
  [Phase.Teaching]: 'Teaching',
  [Phase.Generalisation]: 'Generalisation',
  [Phase.Maintenance]: 'Maintenance',
  [Phase.Maintained]: 'Maintained',
  [Phase.Known]: 'Already known',
  [Phase.Hold]: 'On hold',
};

export function supportName({ prompt, delay, comparisons }: Support): string {
  if (comparisons > 0) return count(comparisons, 'comparison');
  if (!prompt) return 'no prompt';
  return delay > 0 ? `${prompt} after ${delay} s` : prompt;
}

/** Makes phase changes, and offers to undo them. */
export async function changePhases(learner: string, changes: PhaseChange[]) {
  const entries = await visits.changePhases(learner, changes);
  const [only] = changes;
  if (!only || entries.length === 0) return;
  toasts.show({
    text:
      changes.length === 1
        ? `${only.name}: ${phaseNames[only.to].toLowerCase()}.`
        : `${count(changes.length, 'phase change')} made.`,
    undo: () => Promise.all(entries.map((entry) => corrections.amend(learner, entry, Change.Undo))),
  });
}
