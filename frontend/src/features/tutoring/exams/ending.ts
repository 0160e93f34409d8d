import { Change, corrections, exams } from '../../../api';
import { go } from '../../../shell/route.svelte';
import { toasts } from '../../../ui/toasts.svelte';

export async function handIn(learner: string, exam: string) {
  await exams.handIn(learner, exam);
  go({ screen: 'examined', learner, exam });
}

export async function giveUp(learner: string, exam: string) {
  await exams.giveUp(learner, exam);
  toasts.show({
    text: 'The exam was given up. Its answers stay in the record.',
    undo: () => corrections.amend(learner, exam, Change.Restore),
  });
}
