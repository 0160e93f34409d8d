<!-- @component Every error in the library, whichever course is on show. -->
<script lang="ts">
  import type { Group } from '../../../api/go/studio';
  import More from '../../../ui/More.svelte';
  import { count } from '../../../ui/text';
  import FindingLine from './FindingLine.svelte';
  import Scroller from './Scroller.svelte';

  const { groups }: { groups: Group[] } = $props();
  const batch = 20;
  let limit = $state(batch);
</script>

{#if groups.length > 0}
  <div class="errors">
    <Scroller label="Findings" class="stack tight">
      {#each groups as { title, count: total, kinds }, g (g)}
        <p role="alert"><strong>{count(total, 'error')} in <bdi>{title}</bdi></strong></p>
        <ul role="list" class="stack tight">
          {#each kinds.flatMap(({ findings }) => findings).slice(0, limit) as finding, i (i)}
            <FindingLine {finding} unfolded={g === 0 && i === 0} />
          {/each}
        </ul>
        <More shown={limit} {total} onmore={() => (limit += batch)} />
      {/each}
    </Scroller>
  </div>
{/if}

<style>
  .errors {
    display: flex;
    flex: none;
    max-height: 28vh;
    border-radius: var(--radius);
    background: var(--bad-wash);
  }

  .errors > :global(div) {
    min-width: 0;
    padding: var(--space-2) var(--space-3);
  }
</style>
