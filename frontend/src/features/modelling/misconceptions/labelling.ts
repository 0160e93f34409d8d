import { thinking, type Answer, type Label } from '../../../api/thinking';
import { attempt } from '../../../ui/toasts.svelte';

/** Gives an answer a label, or takes its label away, with an offer to undo. */
export function relabel({ learner, trial, label: before }: Answer, label?: Label) {
  const set = (to?: Label) => (to ? thinking.label(learner, trial, to) : thinking.unlabel(learner, trial));
  attempt(() => set(label), {
    text: label ? `Labelled: ${label.name}` : 'Label removed',
    undo: () => set(before),
  });
}
