<!-- @component One learner's own settings for a program. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { failureOf, tunings } from '../../../api';
  import type { Tuning } from '../../../api/go/programs';
  import { toasts } from '../../../ui/toasts.svelte';
  import TuningForm from './TuningForm.svelte';

  const {
    learner,
    course,
    program,
    onclose,
  }: { learner: string; course: string; program: string; onclose: () => void } = $props();

  // Read once, so that a change elsewhere does not undo what is being typed.
  let tuning = $state.raw<Tuning>();
  onMount(async () => {
    try {
      tuning = await tunings.open(learner, course, program);
    } catch (cause) {
      toasts.show({ text: failureOf(cause).message, failed: true });
      onclose();
    }
  });
</script>

{#if tuning}<TuningForm {learner} {course} {program} {tuning} {onclose} />{/if}
