<script lang="ts">
  import type { Snippet } from 'svelte';
  import { sheets } from '../../../api';
  import type { Entered } from '../../../api/go/backfill';
  import Button from '../../../ui/Button.svelte';
  import { dayName } from '../../../ui/text';
  import { attempt } from '../../../ui/toasts.svelte';
  import type { Draft } from './draft.svelte';

  interface Props {
    learner: string;
    entered: Entered[];
    /** Where a sheet is corrected, unless it holds other work. */
    draft: Draft;
    about: Snippet<[Entered]>;
  }

  const { learner, entered, draft, about }: Props = $props();
</script>

{#if entered.length > 0}
  <section class="stack tight" aria-label="Typed in lately">
    <h2 class="eyebrow">Typed in lately</h2>
    <ul role="list">
      {#each entered as each (each.session)}
        {const { session, sheet, undone } = $derived(each)}
        <li class="row">
          <span class={['grow', { soft: undone }]}>
            <strong>{dayName(sheet.day)}</strong>
            {@render about(each)}{undone ? ' · undone' : ''}
          </span>
          {#if !undone}
            <Button
              look="quiet"
              size="small"
              disabled={draft.filled}
              onclick={() => draft.correct(sheet, session)}
            >
              Correct
            </Button>
          {/if}
          <Button
            look="quiet"
            size="small"
            onclick={() => attempt(() => sheets.undo(learner, session, !undone))}
          >
            {undone ? 'Restore' : 'Undo'}
          </Button>
        </li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  section {
    max-width: 46rem;
    overflow-wrap: anywhere;
    margin-top: var(--space-3);
  }
</style>
