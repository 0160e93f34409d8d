<script lang="ts">
  import { sheets, type Entered } from '../../api/sheets';
  import Button from '../../ui/Button.svelte';
  import { count, dayName } from '../../ui/text';
  import { attempt } from '../../ui/toasts.svelte';

  interface Props {
    learner: string;
    entered: Entered[];
    /** Absent while the grid holds other work. */
    oncorrect: ((entered: Entered) => void) | undefined;
  }

  const { learner, entered, oncorrect }: Props = $props();
</script>

<section class="stack tight" aria-label="Typed in lately">
  <h2 class="eyebrow">Typed in lately</h2>
  <ul role="list">
    {#each entered as each (each.session)}
      {const { session, sheet, trials, undone } = $derived(each)}
      <li class="row">
        <span class={['grow', { soft: undone }]}>
          <strong>{dayName(sheet.day)}</strong>
          {sheet.time} · <bdi>{sheet.instructor}</bdi> · {count(trials, 'trial')}{undone ? ' · undone' : ''}
        </span>
        {#if !undone}
          <Button look="quiet" size="small" disabled={!oncorrect} onclick={() => oncorrect?.(each)}>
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

<style>
  section {
    max-width: 36rem;
    margin-top: var(--space-3);
  }
</style>
