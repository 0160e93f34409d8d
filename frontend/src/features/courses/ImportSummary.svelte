<script lang="ts">
  import type { Imported } from '../../api/studio';
  import More from '../../ui/More.svelte';
  import { count } from '../../ui/text';
  import Scroller from './Scroller.svelte';

  const { found }: { found: Imported } = $props();
  const batch = 50;
  let limit = $state(batch);
  const missing = $derived(found.notes.filter(({ leftOut }) => leftOut));
  const notes = $derived([...missing, ...found.notes.filter(({ leftOut }) => !leftOut)]);
</script>

<div class="stack tight" role="status">
  {#each found.courses as { id, name, concepts, problems } (id)}
    <p><strong dir="auto">{name}</strong>: {count(problems, 'problem')} in {count(concepts, 'concept')}.</p>
  {/each}
  <p class="soft">
    {missing.length > 0
      ? `${count(missing.length, 'question')} will be left out.`
      : 'No question is left out.'}
    {notes.length > 0 ? 'These notes are also kept at the end of the course file.' : ''}
  </p>
</div>
{#if notes.length > 0}
  <div class="notes">
    <Scroller label="Notes on the import" class="padded small">
      <ul role="list" class="stack tight">
        {#each notes.slice(0, limit) as { place, message, leftOut }, i (i)}
          <li><strong>{place}{leftOut ? ' is left out' : ''}:</strong> {message}</li>
        {/each}
      </ul>
      <More shown={limit} total={notes.length} onmore={() => (limit += batch)} />
    </Scroller>
  </div>
{/if}

<style>
  .notes {
    display: flex;
    max-height: 30vh;
    border-radius: var(--radius);
    background: var(--sunken);
  }
</style>
