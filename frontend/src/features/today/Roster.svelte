<script lang="ts">
  import { progress, query, type Person } from '../../api';
  import Loaded from '../../ui/Loaded.svelte';
  import More from '../../ui/More.svelte';
  import RosterRow from './RosterRow.svelte';

  const { learners }: { learners: Person[] } = $props();
  const batch = 12;
  let limit = $state(batch);
  const roster = query(() => progress.cards(learners.slice(0, limit).map(({ id }) => id)));
</script>

<Loaded query={roster}>
  {#snippet children(cards)}
    <ul role="list" class="card" aria-label="Learners">
      {#each cards as card (card.id)}<RosterRow {card} />{/each}
    </ul>
    <More shown={cards.length} total={learners.length} onmore={() => (limit += batch)} />
  {/snippet}
</Loaded>
