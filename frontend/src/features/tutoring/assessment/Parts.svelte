<!-- @component An answer that may have several parts, such as an order. -->
<script lang="ts">
  import Markdown from '../../../ui/Markdown.svelte';

  const { parts }: { parts: string[] } = $props();
</script>

{#each parts as text, part (part)}
  <span class={{ several: parts.length > 1 }}><Markdown {text} inline /></span>
{/each}

<style>
  .several {
    padding-inline: var(--space-2);
    border-radius: var(--radius);
    background: var(--sunken);
  }
</style>
