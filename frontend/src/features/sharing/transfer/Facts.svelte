<!-- @component What a file holds, and remarks on it. An empty fact is left out. -->
<script lang="ts">
  import Notice from '../../../ui/Notice.svelte';

  const { facts, notices }: { facts: Record<string, string | false>; notices: string[] } = $props();
</script>

<dl>
  {#each Object.entries(facts).filter(([, value]) => value) as [label, value] (label)}
    <dt class="soft">{label}</dt>
    <dd>{value}</dd>
  {/each}
</dl>
{#if notices.length > 0}
  <Notice tone="warn">
    <div class="stack tight">
      {#each notices as notice, i (i)}<p>{notice}</p>{/each}
    </div>
  </Notice>
{/if}

<style>
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: var(--space-1) var(--space-5);
  }

  dd,
  p {
    overflow-wrap: anywhere;
  }
</style>
