<!-- @component What a misconception is, and what to do about it. -->
<script lang="ts">
  import type { Topic } from '../../../api/go/misconceptions';
  import Markdown from '../../../ui/Markdown.svelte';
  import { setMediaPlace } from '../../../ui/media';

  const { topic }: { topic: Topic } = $props();
  setMediaPlace(() => topic);
</script>

{#if topic.label.description}<Markdown text={topic.label.description} />{/if}
{#if topic.reteach}
  <div class="inset">
    <p class="eyebrow">How to reteach it</p>
    <Markdown text={topic.reteach} />
  </div>
{/if}
