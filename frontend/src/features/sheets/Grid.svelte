<script lang="ts">
  import { tick } from 'svelte';
  import type { Group, Target } from '../../api/sheets';
  import { toasts } from '../../ui/toasts.svelte';
  import AddRows from './AddRows.svelte';
  import { isFilled, type Draft, type Line } from './draft.svelte';
  import SheetLine from './SheetLine.svelte';

  let { draft = $bindable(), groups }: { draft: Draft; groups: Group[] } = $props();
  let list: HTMLElement;
  let current = $state(0);

  const groupOf = (line: Line | undefined) =>
    groups.find(
      ({ course, targets }) => course === line?.course && targets.some(({ id }) => id === line.concept),
    );
  const levels = $derived(groupOf(draft.lines[current])?.levels ?? []);

  async function enter(index: number) {
    await tick();
    list.children[index]?.querySelector<HTMLElement>('[data-cursor]')?.focus();
  }

  function add(group: Group, targets: Target[], tallied: boolean) {
    void enter(draft.lines.length);
    draft.add(group, targets, tallied);
  }

  function remove(line: Line, index: number) {
    const { lines } = draft;
    lines.splice(index, 1);
    if (isFilled(line)) {
      toasts.show({ text: 'Row removed.', undo: () => Promise.resolve(lines.splice(index, 0, line)) });
    }
  }

  function onfocusin({ target }: FocusEvent) {
    current = [...list.children].findIndex((line) => line.contains(target as Node));
  }

  function onkeydown(event: KeyboardEvent) {
    const step = { ArrowUp: -1, ArrowDown: 1, Enter: 1 }[event.key];
    if (!step || event.ctrlKey || event.metaKey) return;
    if (!(event.target as Element).matches('input, [role=toolbar] button')) return;
    event.preventDefault();
    void enter(current + step);
  }
</script>

<div class="card">
  <div role="presentation" {onkeydown} {onfocusin}>
    <ul role="list" aria-label="Rows" bind:this={list}>
      {#each draft.lines as line, index (line)}
        <SheetLine
          bind:line={() => line, (changed) => (draft.lines[index] = changed)}
          number={index + 1}
          group={groupOf(line)}
          onrepeat={() => {
            draft.repeat(index);
            void enter(index + 1);
          }}
          onremove={() => remove(line, index)}
        />
      {/each}
    </ul>
  </div>
  <AddRows {groups} onadd={add} />
</div>

<p class="soft small">
  {#if draft.lines.length === 0}
    Add a row for each target on the sheet. Rows that stay empty are left out.
  {:else}
    <b>+</b> independent · <b>-</b> error · <b>N</b> no response · <b>P</b> prompted, or its level:
    {#each levels as level, index (level)}{index > 0 ? ', ' : ''}<b>{index + 1}</b> <bdi>{level}</bdi>{/each}
    · <b>Enter</b> next row · <b>Ctrl+S</b> save
  {/if}
</p>

<style>
  b {
    color: var(--ink);
  }
</style>
