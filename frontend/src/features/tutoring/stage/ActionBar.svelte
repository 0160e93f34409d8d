<!-- @component The bar of buttons under a task. A child of class `forward` holds the way on. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
</script>

<footer>{@render children()}</footer>

<style>
  footer {
    display: flex;
    gap: var(--space-2);
    padding: var(--space-2) var(--space-4);
    border-top: 1px solid var(--line);
    background: var(--surface);
  }

  footer > :global(.forward) {
    display: grid;
    min-width: 11rem;
  }
</style>
