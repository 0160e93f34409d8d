<!-- @component An option, which is course text, or a typed answer, which stays as typed. -->
<script lang="ts">
  import Markdown from '../../ui/Markdown.svelte';

  const { answer, markdown }: { answer: string; markdown: boolean } = $props();
</script>

{#if answer}<strong>
    {#if markdown}<Markdown text={answer} inline />{:else}<bdi>{answer}</bdi>{/if}
  </strong>{/if}
