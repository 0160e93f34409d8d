<!-- @component A map that fills the page, beside a narrow column that scrolls by itself. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children, side }: { children: Snippet; side: Snippet } = $props();
</script>

<div class="panes">
  {@render children()}
  <div class="stack loose side">{@render side()}</div>
</div>

<style>
  .panes {
    grid-template-columns: minmax(0, 1fr) 15rem;
    gap: var(--space-5);
    min-height: 22rem;
  }

  .side {
    /* Room for focus rings, and for a scrollbar that floats over what it scrolls. */
    margin: calc(-1 * var(--space-1)) calc(-1 * var(--space-4));
    padding: var(--space-1) var(--space-4);
    overflow-y: auto;
  }
</style>
