<script lang="ts">
  import { ListChecks } from '@lucide/svelte';
  import { Outcome, placements } from '../../../api';
  import type { Result } from '../../../api/go/placement';
  import Button from '../../../ui/Button.svelte';
  import Empty from '../../../ui/Empty.svelte';
  import { attempt } from '../../../ui/toasts.svelte';
  import AnswerLine from '../assessment/AnswerLine.svelte';

  const { learner, result }: { learner: string; result: Result } = $props();
</script>

{#if result.answers.length === 0}
  <Empty
    icon={ListChecks}
    title="No answers yet"
    text="Go on with the placement, and they will be listed here."
  />
{:else}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <ul role="list" class="card divided" aria-label="Answers" tabindex="0">
    {#each result.answers as given, index (given.id)}
      <AnswerLine {given} {index}>
        {#if !result.accepted && (given.slip || given.outcome !== Outcome.Correct)}
          <Button
            size="small"
            onclick={() => attempt(() => placements.markSlip(learner, given.id, !given.slip))}
          >
            {given.slip ? 'Count it again' : 'It was a slip'}
          </Button>
        {/if}
      </AnswerLine>
    {/each}
  </ul>
{/if}

<style>
  ul.card {
    padding: var(--space-1) var(--space-5);
  }
</style>
