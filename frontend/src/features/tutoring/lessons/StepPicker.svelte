<!-- @component Chooses a step to add to a plan, or to take the place of another. -->
<script lang="ts">
  import { lessons, query } from '../../../api';
  import type { Step } from '../../../api/go/lessons';
  import PickDialog from './PickDialog.svelte';
  import StepLabel from './StepLabel.svelte';
  import { idOf } from './steps';

  interface Props {
    learner: string;
    planned: Step[];
    replacing: Step | undefined;
    onpick: (step: Step) => void;
    onclose: () => void;
  }

  const { learner, planned, replacing, onpick, onclose }: Props = $props();
  const choices = query(() => lessons.choices(learner));
  const taken = $derived(new Set(planned.map(idOf)));
  const offered = (steps: Step[]) => steps.filter((step) => !taken.has(idOf(step)));
  const groups = $derived(
    choices.value && {
      'Due or ready': offered(choices.value.suggested),
      'Everything else': offered(choices.value.others),
    },
  );

  // Like for like keeps the lesson's length.
  const pick = (step: Step) =>
    onpick(step.kind === replacing?.kind ? { ...step, minutes: replacing.minutes } : step);
</script>

<PickDialog
  title={replacing ? `Swap ${replacing.name} for…` : 'Add a step'}
  groups={choices.failure ? {} : groups}
  none={choices.failure?.message ?? 'There is nothing more to add. Enrol in another course first.'}
  onpick={pick}
  {onclose}
>
  {#snippet label(step)}<StepLabel {step} />{/snippet}
</PickDialog>
