<script lang="ts">
  import type { Snippet } from 'svelte';

  const { title, text, children }: { title: string; text: string; children: Snippet } = $props();
</script>

<section aria-label={title}>
  <div class="stack tight">
    <h2>{title}</h2>
    <p class="soft small">{text}</p>
  </div>
  <div class="stack controls">{@render children()}</div>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
    align-items: center;
    gap: var(--space-7);
    padding: var(--space-4) var(--space-5);
  }

  section:not(:first-child) {
    border-top: 1px solid var(--line);
  }

  h2 {
    font-size: 1rem;
  }

  .controls {
    gap: var(--space-2);
  }
</style>
