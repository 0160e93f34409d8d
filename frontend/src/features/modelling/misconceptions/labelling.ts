import { misconceptions } from '../../../api';
import type { Answer, Label } from '../../../api/go/misconceptions';
import { attempt } from '../../../ui/toasts.svelte';

/** Gives an answer a label, or takes its label away, with an offer to undo. */
export function relabel({ learner, trial, label: before }: Answer, label?: Label) {
  const set = (to?: Label) =>
    to ? misconceptions.label(learner, trial, to) : misconceptions.unlabel(learner, trial);
  attempt(() => set(label), {
    text: label ? `Labelled: ${label.name}` : 'Label removed',
    undo: () => set(before),
  });
}
