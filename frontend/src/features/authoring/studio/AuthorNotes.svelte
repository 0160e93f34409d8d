<!-- @component What a learner does not see of a problem. -->
<script lang="ts">
  import type { Preview } from '../../../api/go/studio';
  import Markdown from '../../../ui/Markdown.svelte';
  import { notations } from '../../records/people/notations';
  import Answer from './Answer.svelte';
  import { place } from './place.svelte';

  const { preview }: { preview: Preview } = $props();
  const { key, values, explanation, expected, question } = $derived(preview);
</script>

<section class="stack tight">
  <h2 class="eyebrow">Right answer</h2>
  {#each key as line, i (i)}<strong class="key"><Markdown text={line} inline /></strong>{:else}
    <p class="soft">The instructor marks it.</p>
  {/each}
  {#if explanation}<Markdown text={explanation} />{/if}
</section>
{#if values.length > 0}
  <section class="stack tight">
    <h2 class="eyebrow">Values</h2>
    <code>{values.map(({ name, value }) => `${name} = ${value}`).join(', ')}</code>
  </section>
{/if}
{#if place.locale}
  <section class="stack tight">
    <h2 class="eyebrow">The learner writes numbers as</h2>
    <p>{notations.find(([locale]) => locale === place.locale)?.[1]}</p>
  </section>
{/if}
{#if expected.length > 0}
  <section class="stack tight">
    <h2 class="eyebrow">Wrong answers it knows</h2>
    {#each expected as { answer, markdown, misconception, feedback }, i (i)}
      <div>
        <Answer {answer} {markdown} {misconception} />
        {#if feedback}<div class="soft"><Markdown text={feedback} /></div>{/if}
      </div>
    {/each}
  </section>
{/if}
{#if question.hints.length > 0}
  <section class="stack tight">
    <h2 class="eyebrow">Hints</h2>
    <ol class="stack tight">
      {#each question.hints as text, i (i)}<li><Markdown {text} /></li>{/each}
    </ol>
  </section>
{/if}

<style>
  .key {
    font-size: var(--text-lg);
  }

  ol {
    padding-left: var(--space-5);
  }
</style>
