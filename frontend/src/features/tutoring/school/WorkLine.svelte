<!-- @component The work on one topic: answer by answer, or as a tally. -->
<script lang="ts">
  import { namesOf } from '../../../ui/keyboard';
  import Menu from '../../../ui/Menu.svelte';
  import { isFilled, type Line } from '../../records/backfill/draft.svelte';
  import MarkCells from '../../records/backfill/MarkCells.svelte';

  interface Props {
    line: Line;
    name: string;
    onswitch: () => void;
    onremove: () => void;
  }

  let { line = $bindable(), name, onswitch, onremove }: Props = $props();
  const meanings = { '+': 'right', '-': 'wrong', P: 'right with help', NR: 'left blank' };

  function flip() {
    line.tallied = !line.tallied;
    onswitch();
  }

  function onkeydown(event: KeyboardEvent) {
    if (!namesOf(event).includes('t')) return;
    event.preventDefault();
    if (!isFilled(line)) flip();
  }

  const items = $derived([
    ...(isFilled(line) ? [] : [{ label: line.tallied ? 'Answer by answer' : 'As a tally', run: flip }]),
    { label: 'Remove the row', run: onremove },
  ]);
</script>

<li class="stack tight">
  <div class="row">
    <strong class="grow clip" title={name}><bdi>{name}</bdi></strong>
    {#if !line.tallied}
      <select class="small" aria-label="Kind of answers for {name}" bind:value={line.written}>
        <option value={true}>Written answers</option>
        <option value={false}>Easy to guess</option>
      </select>
    {/if}
    <Menu look="quiet" label="More for the work on {name}" {items} />
  </div>
  <div role="presentation" {onkeydown}>
    {#if line.tallied}
      <div class="row wrap" role="group" aria-label="Tally for {name}">
        <label class="row">
          <input type="number" class="count" min="0" data-cursor bind:value={line.correct} />right
        </label>
        <label class="row">out of<input type="number" class="count" min="0" bind:value={line.total} /></label>
        <label class="row">
          and<input type="number" class="count" min="0" bind:value={line.prompted} />more with help
        </label>
      </div>
    {:else}
      <MarkCells bind:marks={line.marks} levels={[]} {meanings} label="Answers on {name}" />
    {/if}
  </div>
</li>

<style>
  li {
    padding: var(--space-2) var(--space-2) var(--space-3) var(--space-4);
    border-bottom: 1px solid var(--line);
  }

  li:focus-within strong {
    color: var(--accent-strong);
  }
</style>
