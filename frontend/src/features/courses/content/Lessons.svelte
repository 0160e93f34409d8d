<script lang="ts">
  import type { Lesson, Passage } from '../../../api';
  import Markdown from '../../../ui/Markdown.svelte';
  import ContentBlock from './ContentBlock.svelte';

  const { lessons }: { lessons: Lesson[] } = $props();
</script>

{#snippet part(title: string, { markdown, dir, blocks = [] }: Passage, boxed: boolean)}
  {#if markdown || blocks.length > 0}
    <section class={['stack', boxed && 'card padded']}>
      <h2 class="eyebrow">{title}</h2>
      <Markdown text={markdown} {dir} />
      {#each blocks as block, i (i)}<ContentBlock {block} />{/each}
    </section>
  {/if}
{/snippet}

{#each lessons as { instruction, workedExample }, i (i)}
  <div class="lesson">
    {@render part('The idea', instruction, false)}
    {@render part('Worked example', workedExample, true)}
  </div>
{/each}

<style>
  /* Side by side where there is room, so that the example is not missed below the fold. */
  .lesson {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    justify-content: center;
    gap: var(--space-5) var(--space-7);
  }

  section {
    flex: 1 1 24rem;
    max-width: 46rem;
    line-height: 1.55;
  }
</style>
