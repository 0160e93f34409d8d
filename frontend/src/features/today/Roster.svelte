<script lang="ts">
  import type { Card } from '../../api';
  import More from '../../ui/More.svelte';
  import RosterRow from './RosterRow.svelte';

  const { cards }: { cards: Card[] } = $props();
  const batch = 24;
  let limit = $state(batch);
</script>

<ul role="list" class="card" aria-label="Learners">
  {#each cards.slice(0, limit) as card (card.id)}<RosterRow {card} />{/each}
</ul>
<More shown={limit} total={cards.length} onmore={() => (limit += batch)} />
