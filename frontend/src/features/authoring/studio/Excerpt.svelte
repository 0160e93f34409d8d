<!-- @component A line of a course file, among its neighbours. -->
<script lang="ts">
  import { query, studio } from '../../../api';

  const { file, line }: { file: string; line: number } = $props();
  const excerpt = query(() => studio.excerpt(file, line));
</script>

{#if excerpt.failure}
  <p class="soft">{excerpt.failure.message}</p>
{:else if excerpt.value?.length}
  <code>
    {#each excerpt.value as { number, text } (number)}
      <span class={['line', { at: number === line }]}>
        <span class="number soft">{number === line ? '▸ ' : ''}{number}</span><span>{text}</span>
      </span>
    {/each}
  </code>
{/if}

<style>
  code {
    display: block;
    padding-block: var(--space-1);
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: 0 0 0 1px var(--line);
  }

  .line {
    display: grid;
    grid-template-columns: 7ch minmax(0, 1fr);
    gap: 2ch;
    white-space: pre-wrap;
  }

  .at {
    background: var(--warn-wash);
    font-weight: 700;
  }

  .number {
    text-align: end;
    user-select: none;
  }
</style>
