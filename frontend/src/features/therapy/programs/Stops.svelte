<!-- @component The times that a program stopped for the child's sake. It starts open if one was recent. -->
<script lang="ts">
  import { Change, corrections } from '../../../api';
  import type { Stop } from '../../../api/go/visit';
  import Button from '../../../ui/Button.svelte';
  import { attempt, toasts } from '../../../ui/toasts.svelte';

  const { learner, stops }: { learner: string; stops: Stop[] } = $props();

  async function undo({ entry }: Stop) {
    await corrections.amend(learner, entry, Change.Undo);
    toasts.show({
      text: 'That withdrawal no longer counts.',
      undo: () => corrections.amend(learner, entry, Change.Restore),
    });
  }
</script>

<details class="small inset" open={stops[0]?.recent}>
  <summary>Withdrawn assent and stopped targets ({stops.length})</summary>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <ul role="list" tabindex="0" aria-label="Withdrawn assent and stopped targets">
    {#each stops as stop (stop.entry + stop.text)}
      <li class="row">
        <span class="day">{stop.day}</span>
        <span class="grow" dir="auto">{stop.text}</span>
        {#if stop.withdrawn}
          <Button look="quiet" size="small" onclick={() => attempt(() => undo(stop))}>
            Undo<span class="unseen"> the withdrawal of {stop.day}</span>
          </Button>
        {/if}
      </li>
    {/each}
  </ul>
</details>

<style>
  details {
    flex: none;
    background: var(--warn-wash);
  }

  summary {
    font-weight: 600;
  }

  ul[role] {
    position: relative;
    max-height: 6.6rem;
    overflow-y: auto;
  }

  li {
    min-height: 1.875rem;
  }

  .day {
    flex: none;
    min-width: 5.5rem;
  }
</style>
