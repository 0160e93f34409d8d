<!-- @component What a lesson would go on to. It is planned only when the lesson gets there. -->
<script lang="ts">
  import type { Step } from '../../../api/go/lessons';
  import StepLabel from './StepLabel.svelte';
  import { idOf } from './steps';

  const { steps }: { steps: Step[] } = $props();
</script>

{#if steps.length > 0}
  <h3 class="eyebrow">Then, if it goes well</h3>
  <ul role="list" class="stack" aria-label="Then, if it goes well">
    {#each steps as step (idOf(step))}
      <li class="row"><StepLabel {step} /><span class="soft small">{step.minutes} min</span></li>
    {/each}
  </ul>
{/if}
