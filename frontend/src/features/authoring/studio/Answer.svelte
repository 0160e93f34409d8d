<!-- @component A wrong answer and its misconception. An option is course text; a typed answer stays as typed. -->
<script lang="ts">
  import Markdown from '../../../ui/Markdown.svelte';

  const { answer, markdown, misconception }: { answer: string; markdown: boolean; misconception: string } =
    $props();
</script>

{#if answer}<strong>
    {#if markdown}<Markdown text={answer} inline />{:else}<bdi>{answer}</bdi>{/if}
  </strong>{/if}
{answer && misconception ? '·' : ''}
{misconception}
