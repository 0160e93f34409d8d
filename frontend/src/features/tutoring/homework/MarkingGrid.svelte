<script lang="ts">
  import { untrack } from 'svelte';
  import { failureOf, paper } from '../../../api';
  import type { Grid } from '../../../api/go/homework';
  import { go } from '../../../shell/route.svelte';
  import Button from '../../../ui/Button.svelte';
  import { daysAgo } from '../../../ui/day';
  import { hotkeys } from '../../../ui/hotkeys';
  import { meaningOf, namesOf } from '../../../ui/keyboard';
  import Notice from '../../../ui/Notice.svelte';
  import Page from '../../../ui/Page.svelte';
  import Segments from '../../../ui/Segments.svelte';
  import { dayName } from '../../../ui/text';
  import { toasts } from '../../../ui/toasts.svelte';
  import { markingOf, putAway } from './marking.svelte';
  import MarkingRow from './MarkingRow.svelte';
  import { markOfKey, type Aid } from './marks';

  const props: { grid: Grid } = $props();
  const grid = untrack(() => props.grid);
  const { code, learner, rows } = grid;
  const marking = untrack(() => markingOf(grid));
  let problem = $state('');
  let saving = false;

  const aids = [
    ['unaided', 'Unaided (U)'],
    ['helped', 'With help (H)'],
  ] as const;
  const leave = () => go({ screen: 'learner', learner, tab: 'paper' });

  function setAid(aid: Aid | undefined) {
    marking.aid = aid;
    problem = '';
  }

  async function save() {
    if (saving || !marking.changed) return;
    if (marking.made > 0 && !marking.aid) {
      problem = 'Was it done unaided? Press U if so, or H if someone helped.';
      return;
    }
    saving = true;
    try {
      await paper.mark(code, { day: marking.day, rows: marking.rows });
      putAway(code);
      leave();
      toasts.show({
        text: `Saved ${code}: ${marking.right} of ${marking.made} right.`,
        undo: () => paper.mark(code, { day: grid.done || marking.day, rows: rows.map(({ mark }) => mark) }),
      });
    } catch (cause) {
      saving = false;
      problem = failureOf(cause).message;
    }
  }

  function onkeydown(event: KeyboardEvent) {
    const row = rows[marking.at];
    const mark = row && meaningOf(event, (name) => markOfKey(name, row));
    const inChoice = event.target instanceof HTMLInputElement;
    hotkeys({
      c: () => undefined, // on a question with no option C, it must not leave the sheet
      ...(mark && Object.fromEntries(namesOf(event).map((name) => [name, () => marking.put(mark)]))),
      u: () => setAid('unaided'),
      h: () => setAid('helped'),
      arrowup: !inChoice && (() => marking.move(-1)),
      arrowdown: !inChoice && (() => marking.move(1)),
      backspace: () => marking.back(),
      enter: !(event.target instanceof HTMLButtonElement && event.target.tabIndex >= 0) && save,
    })(event);
  }

  $effect(() => () => {
    if (!saving && marking.changed) {
      toasts.show({ text: `The marks are not saved yet. They wait under ${code} until Foothold closes.` });
    }
  });
</script>

<!-- Ahead of the window's other keys: C is also Courses, and U would undo the last sheet's marks. -->
<svelte:window onkeydowncapture={onkeydown} />

<Page
  title="Mark {code}"
  subtitle="Printed {dayName(grid.issued)} for {grid.name}"
  back={{ label: `Back to ${grid.name}`, go: leave }}
>
  {#snippet actions()}
    <span class="soft" role="status">{marking.made} of {rows.length} marked, {marking.right} right</span>
    <Button look="primary" disabled={!marking.changed} onclick={save}>Save the marks</Button>
  {/snippet}

  <div class="row wrap loose">
    <Segments label="How it was done" options={aids} bind:value={() => marking.aid, setAid} />
    {#if grid.done}
      <span class="soft">Done on {dayName(grid.done)}</span>
    {:else}
      <label class="row">
        Done on <input type="date" class="day" min={grid.issued} max={daysAgo(0)} bind:value={marking.day} />
      </label>
    {/if}
  </div>
  {#if problem}
    <Notice tone="bad">{problem}</Notice>
  {:else if grid.done}
    <Notice>
      This sheet has been marked before. What you change replaces those marks, and nothing counts twice.
    </Notice>
  {/if}
  {#if grid.changed}<Notice>
      The course has changed since. These are the questions and answers as they were printed.
    </Notice>{/if}

  <div class="heads eyebrow" aria-hidden="true">
    <span></span><span>Question</span><span>Answer</span><span>If they wrote</span><span>Mark</span>
  </div>
  <ol role="list" class="card divided" aria-label="Questions">
    {#each rows as row, index (index)}
      <MarkingRow {row} {index} {marking} />
    {/each}
  </ol>
  <p class="soft small" aria-live="polite">
    {#if marking.at < rows.length}
      Question {marking.at + 1}: <kbd>+</kbd> right · <kbd>−</kbd> wrong · a listed answer by its key ·
      <kbd>P</kbd>
      right with help ·
      <kbd>N</kbd> no answer · <kbd>Backspace</kbd> go back
    {:else if marking.aid}
      Press <kbd>Enter</kbd> to save.
    {:else}
      <strong>Was it done unaided?</strong> Press <kbd>U</kbd> if so, or <kbd>H</kbd> if someone helped, and
      then <kbd>Enter</kbd>.
    {/if}
  </p>
</Page>

<style>
  .heads,
  ol {
    --columns: 1.5rem minmax(0, 5fr) minmax(0, 2fr) minmax(0, 3.5fr) 8.75rem;
  }

  .heads {
    display: grid;
    grid-template-columns: var(--columns);
    gap: var(--space-3);
    margin-bottom: calc(-1 * var(--space-2));
    padding-inline: var(--space-4) var(--space-3);
  }

  ol {
    min-height: 8rem;
    overflow-y: auto;
  }
</style>
