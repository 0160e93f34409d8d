<script lang="ts">
  import type { Group } from '../../../api/go/backfill';
  import { commandKey } from '../../../ui/keyboard';
  import { locate, type Draft, type Line } from '../../records/backfill/draft.svelte';
  import Rows from '../../records/backfill/Rows.svelte';
  import AddRows from './AddRows.svelte';
  import SheetLine from './SheetLine.svelte';

  let { draft = $bindable(), groups }: { draft: Draft; groups: Group[] } = $props();
  let rows = $state<Rows>();
  let current = $state(0);

  const groupOf = (line: Line | undefined) => line && locate(groups, line)?.group;
  const levels = $derived(groupOf(draft.lines[current])?.levels ?? []);

  function add(chosen: Group[], tallied: boolean) {
    void rows?.enter(draft.lines.length);
    for (const { course, targets } of chosen)
      draft.add(
        course,
        targets.map(({ id }) => id),
        tallied,
      );
  }
</script>

<div class="card">
  <Rows bind:this={rows} bind:current>
    {#each draft.lines as line, index (line)}
      <SheetLine
        bind:line={() => line, (changed) => (draft.lines[index] = changed)}
        number={index + 1}
        group={groupOf(line)}
        onrepeat={() => {
          draft.repeat(index);
          void rows?.enter(index + 1);
        }}
        onremove={() => draft.remove(index)}
      />
    {/each}
  </Rows>
  <AddRows {groups} onadd={add} />
</div>

<p class="soft small legend">
  {#if draft.lines.length === 0}
    Add a row for each target on the sheet. Rows that stay empty are left out.
  {:else}
    <b>+</b> independent · <b>-</b> error · <b>N</b> no response · <b>P</b> prompted, or its level:
    {#each levels as level, index (level)}{index > 0 ? ', ' : ''}<b>{index + 1}</b> <bdi>{level}</bdi>{/each}
    · <b>Enter</b> next row · <b>{commandKey()}+S</b> save
  {/if}
</p>

<style>
  /* In view however long the sheet is, since the levels differ from row to row. */
  .legend {
    position: sticky;
    bottom: calc(-1 * var(--space-5));
    padding-block: var(--space-2);
    background: var(--page);
  }

  .card :global(:is(button, input)) {
    scroll-margin-bottom: var(--space-7);
  }

  b {
    color: var(--ink);
  }
</style>
