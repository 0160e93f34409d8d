<!-- @component A question, the answer given, and the learner's words on it. -->
<script lang="ts">
  import type { Answer } from '../../../api/go/misconceptions';
  import Badge from '../../../ui/Badge.svelte';
  import Markdown from '../../../ui/Markdown.svelte';
  import { setMediaPlace } from '../../../ui/media';
  import { outcomes } from '../../../ui/outcomes';
  import Words from './Words.svelte';

  const { answer }: { answer: Answer } = $props();
  const { icon, tone, label } = $derived(outcomes[answer.outcome]);
  setMediaPlace(() => answer);
</script>

{#snippet list(parts: string[])}
  {#each parts as part, i (i)}{i > 0 ? ', ' : ''}<Markdown text={part} inline />{/each}
{/snippet}

<div class="question"><Markdown text={answer.question || 'A question of your own'} /></div>
{#if answer.options.length > 0}<p class="soft">{@render list(answer.options)}</p>{/if}
<p class="row wrap">
  {#if answer.typed || answer.picked.length > 0}
    <span class="soft">Answered</span>
    <strong>
      <bdi>{answer.typed}</bdi>
      {@render list(answer.picked)}
    </strong>
  {/if}
  <Badge {tone} {icon}>{label}</Badge>
</p>
{#if answer.explanation}<Words {answer} />{/if}

<style>
  .question :global(img) {
    max-height: 6rem;
  }
</style>
