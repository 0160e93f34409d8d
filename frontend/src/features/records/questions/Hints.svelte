<script lang="ts">
  import Markdown from '../../../ui/Markdown.svelte';

  const { hints, left }: { hints: string[]; left: number } = $props();
</script>

<ol role="list" class="stack tight" aria-label="Hints">
  {#each hints as text, i (i)}
    <li {@attach (node) => node.scrollIntoView({ block: 'nearest' })}>
      <p class="eyebrow">Hint {i + 1} of {hints.length + left}</p>
      <Markdown {text} />
    </li>
  {/each}
</ol>

<style>
  li {
    padding: var(--space-3) var(--space-4);
    border-radius: var(--radius-lg);
    background: var(--sunken);
    font-size: 1rem;
    scroll-margin: var(--space-4);
  }
</style>
