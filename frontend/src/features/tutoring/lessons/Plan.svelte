<!-- @component The next lesson. Every edit is kept, and the Start button runs what is shown. -->
<script lang="ts">
  import { RotateCcwClock } from '@lucide/svelte';
  import { lessons, query } from '../../../api';
  import { go } from '../../../shell/route.svelte';
  import Button from '../../../ui/Button.svelte';
  import Loaded from '../../../ui/Loaded.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import { dayName } from '../../../ui/text';
  import PlanEditor from './PlanEditor.svelte';

  const { learner }: { learner: string } = $props();
  const plan = query(() => lessons.plan(learner));
  const running = query(() => lessons.running(learner));
</script>

{#if running.value}
  <Notice>
    A lesson is paused at step {running.value.at} of {running.value.steps.length}. The plan below is for the
    one after it.
    {#snippet action()}
      <Button size="small" onclick={() => go({ screen: 'practice', learner })}>Resume it</Button>
    {/snippet}
  </Notice>
{/if}
<Loaded query={plan}>
  {#snippet children(plan)}<PlanEditor {learner} {plan} />
    {#if plan.last && !running.value}
      <p>
        <Button
          look="quiet"
          size="small"
          icon={RotateCcwClock}
          onclick={() => go({ screen: 'summary', learner })}
        >
          Last lesson, {dayName(plan.last)}
        </Button>
      </p>
    {/if}
  {/snippet}
</Loaded>
