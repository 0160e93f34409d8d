<!-- @component Warnings that say the same thing: the first stands for the rest until they are asked for. -->
<script lang="ts">
  import type { Finding } from '../../../api';
  import Button from '../../../ui/Button.svelte';
  import More from '../../../ui/More.svelte';
  import FindingLine from './FindingLine.svelte';

  const { findings }: { findings: Finding[] } = $props();
  const batch = 30;
  let limit = $state(1);
</script>

<div class="stack tight">
  <ul role="list" class="stack tight">
    {#each findings.slice(0, limit) as finding, i (i)}<FindingLine {finding} />{/each}
  </ul>
  {#if limit > 1}<More shown={limit} total={findings.length} onmore={() => (limit += batch)} />{/if}
  {#if findings.length > 1}
    <div class="rest">
      <Button look="quiet" size="small" onclick={() => (limit = limit > 1 ? 1 : batch)}>
        {limit > 1 ? 'Show only the first' : `${findings.length - 1} more like this`}
      </Button>
    </div>
  {/if}
</div>

<style>
  .rest {
    padding-left: var(--space-3);
  }
</style>
