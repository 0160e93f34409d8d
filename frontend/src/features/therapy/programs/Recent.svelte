<!-- @component A target's latest sessions as small bars, and the last one's figure. -->
<script lang="ts">
  const { percents }: { percents: number[] } = $props();
  const words = $derived(`Independent in the latest sessions: ${percents.join('%, ')}%`);
</script>

{#if percents.length > 0}
  <span class="row small" role="img" aria-label={words} title={words}>
    <span class="bars">
      {#each percents as percent, index (index)}<i style:--percent="{percent}%"></i>{/each}
    </span>
    {Math.floor(percents.at(-1) ?? 0)}%
  </span>
{/if}

<style>
  .bars {
    display: flex;
    flex: none;
    justify-content: end;
    gap: 2px;
    width: 2.9rem;
  }

  i {
    width: 6px;
    height: 1.35rem;
    border-radius: 2px;
    background: linear-gradient(to top, var(--accent) var(--percent), var(--line) 0);
  }
</style>
