<!-- @component A map that fills the page, beside a narrow column that scrolls by itself. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children, side }: { children: Snippet; side: Snippet } = $props();
</script>

<div class="columns">
  {@render children()}
  <div class="stack loose side">{@render side()}</div>
</div>

<style>
  .columns {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) 15rem;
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
