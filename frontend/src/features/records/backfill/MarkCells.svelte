<!-- @component One row of marks, with one stop for Tab. A key writes its mark and moves on. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { isCommand, namesOf } from '../../../ui/keyboard';
  import Problem from '../../../ui/Problem.svelte';
  import { markOfKey, shown, strayOf, trialMeanings } from './marks';

  interface Props {
    marks: string[];
    levels: string[];
    label: string;
    meanings?: Record<string, string>;
  }

  let { marks = $bindable(), levels, label, meanings = trialMeanings }: Props = $props();
  let row: HTMLElement;
  let wanted = $state(0);
  /** It is shown until a mark is removed or put in, which makes another list. */
  let stray = $state.raw<{ text: string; among: string[] }>();
  const at = $derived(Math.min(wanted, marks.length));

  function moveTo(index: number) {
    wanted = Math.max(0, Math.min(index, marks.length));
    void tick().then(() => row.querySelectorAll('button')[at]?.focus());
  }

  function edit(event: KeyboardEvent): number | undefined {
    const withdrew = 'W' in meanings && namesOf(event).includes('w') && !event.ctrlKey && !event.metaKey;
    const here = at;
    const mark = withdrew ? 'W' : markOfKey(event, levels);
    if (mark) {
      marks[here] = mark;
      return here + 1;
    }
    if (event.key === 'Delete' || event.key === 'Backspace') {
      const removed = event.key === 'Backspace' && here === marks.length ? here - 1 : here;
      marks = marks.filter((_, index) => index !== removed);
      return removed;
    }
    // A Mac has no Insert key.
    if (event.key === 'Insert' || isCommand(event, 'i')) {
      marks = marks.toSpliced(here, 0, '+');
      return here;
    }
    return { ArrowLeft: here - 1, ArrowRight: here + 1, Home: 0, End: marks.length }[event.key];
  }

  function onkeydown(event: KeyboardEvent) {
    const next = edit(event);
    const text = next === undefined && event.key !== '?' && strayOf(event, at + 1);
    if (text) stray = { text, among: marks };
    if (next !== undefined) moveTo(next);
    // A stray letter must not reach the shortcuts that leave the screen.
    const isLetter = event.key !== '?' && !event.metaKey && namesOf(event).some((name) => name.length === 1);
    if (next !== undefined || isLetter) event.preventDefault();
  }
</script>

<div class="stack tight">
  <div class="row wrap" role="toolbar" tabindex="-1" aria-label={label} bind:this={row} {onkeydown}>
    {#each [...marks, ''] as mark, index (index)}
      {const meaning = $derived(meanings[mark] ?? (mark || 'empty'))}
      <button
        type="button"
        class={{ empty: !mark, independent: mark === '+' }}
        tabindex={index === at ? 0 : -1}
        data-cursor={index === at || undefined}
        title={meaning}
        aria-label="Trial {index + 1}, {meaning}"
        onclick={() => moveTo(index)}
      >
        {shown(mark, levels)}
      </button>
    {/each}
  </div>
  {#if stray?.among === marks}<Problem text={stray.text} />{/if}
</div>

<style>
  .row {
    gap: 3px;
  }

  button {
    width: 1.9rem;
    height: 1.9rem;
    border: 1px solid var(--line-strong);
    border-radius: 0.3rem;
    font-size: var(--text-sm);
    font-weight: 700;
    text-align: center;
  }

  /* Counting in fives, as on paper. */
  button:nth-child(5n) {
    margin-right: var(--space-2);
  }

  button:focus {
    outline: 2px solid var(--accent);
    outline-offset: 0;
  }

  .empty {
    border-style: dashed;
  }

  .independent {
    background: var(--accent-wash);
  }
</style>
