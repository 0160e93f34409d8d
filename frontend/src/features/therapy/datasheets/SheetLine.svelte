<script lang="ts">
  import { Kind } from '../../../api';
  import type { Group } from '../../../api/go/backfill';
  import Checked from '../../../ui/Checked.svelte';
  import Menu from '../../../ui/Menu.svelte';
  import { isFilled, type Line } from '../../records/backfill/draft.svelte';
  import MarkCells from '../../records/backfill/MarkCells.svelte';

  interface Props {
    line: Line;
    number: number;
    group: Group | undefined;
    onrepeat: () => void;
    onremove: () => void;
  }

  let { line = $bindable(), number, group, onrepeat, onremove }: Props = $props();
  const target = $derived(group?.targets.find(({ id }) => id === line.concept));
  const name = $derived(target?.name ?? line.concept);
  const levels = $derived(group?.levels ?? []);
  const kinds = [
    [Kind.Teaching, 'Teaching'],
    [Kind.Probe, 'Probe'],
    [Kind.Correction, 'Correction'],
    [Kind.Guided, 'Guided'],
    [Kind.Maintenance, 'Maintenance'],
    [Kind.Placement, 'Placement'],
  ] as const;

  const items = $derived([
    { label: 'Another row for this target', run: onrepeat },
    ...(isFilled(line)
      ? []
      : [
          {
            label: line.tallied ? 'Trial by trial' : 'As a tally',
            run: () => (line.tallied = !line.tallied),
          },
        ]),
    { label: 'Remove the row', run: onremove },
  ]);
</script>

<li data-line>
  <div class="name">
    <p class="clip" title={name}><span class="soft">{number}</span> <strong><bdi>{name}</bdi></strong></p>
    <p class="soft small clip"><bdi>{group?.name}</bdi></p>
  </div>
  <select
    aria-label="Kind of trial for {name}"
    bind:value={() => line.kind ?? target?.kind ?? Kind.Teaching, (kind) => (line.kind = kind)}
  >
    {#each kinds as [value, label] (value)}<option {value}>{label}</option>{/each}
  </select>
  {#if line.tallied}
    <Checked>
      <div class="row wrap small" role="group" aria-label="Tally for {name}">
        <label class="row">
          <input type="number" class="count" min="0" data-cursor bind:value={line.correct} />independent
        </label>
        <label class="row">
          <input type="number" class="count" min="0" bind:value={line.prompted} />prompted
        </label>
        <label class="row">
          of<input type="number" class="count" min="0" bind:value={line.total} />trials
        </label>
        {#if line.prompted}
          <select aria-label="Prompt level" bind:value={line.prompt}>
            <option value="">Any level</option>
            {#each levels as level (level)}<option>{level}</option>{/each}
          </select>
        {/if}
      </div>
    </Checked>
    <span></span>
  {:else}
    <MarkCells bind:marks={line.marks} {levels} label="Trials of {name}" />
    <span class="soft small">
      {#if line.marks.length > 0}{line.marks.filter((mark) => mark === '+').length} of {line.marks.filter(
          (mark) => mark !== 'W',
        ).length}{/if}
    </span>
  {/if}
  <Menu look="quiet" label="More for row {number}" {items} />
</li>

<style>
  li {
    display: grid;
    grid-template-columns: 12rem auto minmax(0, 1fr) auto auto;
    align-items: center;
    gap: var(--space-3);
    padding: var(--space-1) var(--space-2) var(--space-1) var(--space-4);
    border-bottom: 1px solid var(--line);
  }

  li:focus-within .name strong {
    color: var(--accent-strong);
  }

  .name {
    line-height: 1.3;
  }
</style>
