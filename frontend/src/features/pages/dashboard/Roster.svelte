<script lang="ts">
  import { query, type Person } from '../../../api';
  import Loaded from '../../../ui/Loaded.svelte';
  import More from '../../../ui/More.svelte';
  import { batch, cardsOf } from './opening';
  import RosterRow from './RosterRow.svelte';

  const { learners, ondrawn }: { learners: Person[]; ondrawn: () => void } = $props();
  const paintMs = 100;
  let limit = $state(batch);
  const roster = query(() => cardsOf(learners.slice(0, limit)));
</script>

<Loaded query={roster}>
  {#snippet children(cards)}
    <div class="card" {@attach () => void setTimeout(ondrawn, paintMs)}>
      <!-- Each flag says what it is, so the headings are only for the eye. -->
      <div class="headings eyebrow" aria-hidden="true">
        <span>Learner</span><span>Progress</span><span>Due</span><span>Stuck</span><span>To decide</span>
      </div>
      <ul role="list" aria-label="Learners">
        {#each cards as card (card.id)}<RosterRow {card} />{/each}
      </ul>
    </div>
    <More shown={cards.length} total={learners.length} onmore={() => (limit += batch)} />
  {/snippet}
</Loaded>

<style>
  .card {
    --columns: minmax(0, 5fr) minmax(0, 5fr) repeat(3, minmax(0, 3.6fr)) 6.5rem;
  }

  .headings {
    display: grid;
    grid-template-columns: var(--columns);
    gap: var(--space-4);
    padding: var(--space-2) var(--space-4);
  }
</style>
