<script lang="ts">
  import { Check, HandHelping, Minus, X } from '@lucide/svelte';
  import type { Mark, Row } from '../../../api/go/homework';
  import Markdown from '../../../ui/Markdown.svelte';
  import { setMediaPlace } from '../../../ui/media';
  import type { Marking } from './marking.svelte';
  import { markOfChoice, noAnswer, right, rightWithHelp, wrong } from './marks';

  const { row, index, marking }: { row: Row; index: number; marking: Marking } = $props();
  setMediaPlace(() => ({ course: row.course, dir: '' }));

  const plain = [
    [right, 'Right', Check],
    [rightWithHelp, 'Right, with help', HandHelping],
    [wrong, 'Wrong', X],
    [noAnswer, 'No answer', Minus],
  ] as const;
  const mark = $derived(marking.marks[index]);
  const current = $derived(marking.at === index);
  const meaning = $derived(row.choices.find(({ key }) => key === mark?.choice)?.meaning);

  const isMade = (made: Mark) =>
    made.outcome === mark?.outcome && (made.outcome !== right.outcome || made.helped === mark?.helped);
  // Only the row in hand is a stop for Tab.
  const press = (made: Mark | undefined) => ({
    type: 'button' as const,
    tabindex: current ? 0 : -1,
    onclick: () => made && marking.put(made, index),
  });
</script>

<li
  class={{ current, right: mark?.outcome === right.outcome }}
  aria-current={current}
  {@attach (node) => {
    if (current) (node.nextElementSibling ?? node).scrollIntoView({ block: 'nearest' });
    if (current) node.scrollIntoView({ block: 'nearest' });
  }}
>
  <strong class="number">{index + 1}</strong>
  <div class="question small soft"><Markdown text={row.question} /></div>
  <div class={['answer', { alone: row.choices.length === 0 }]}>
    <span class="unseen">Answer:</span><Markdown text={row.answer} inline />
  </div>
  {#if row.choices.length > 0}<div>
      <div class="row wrap tight">
        {#each row.choices as choice, at (choice.key)}
          <button
            class="choice"
            title={choice.meaning}
            aria-pressed={choice.key === mark?.choice}
            {...press(markOfChoice(row, at))}
          >
            <span class="clip"><Markdown text={choice.text} inline /></span><kbd>key {choice.key}</kbd>
          </button>
        {/each}
      </div>
      {#if meaning}<p class="soft small">{meaning}</p>{/if}
    </div>{/if}
  <div class="row tight" role="group" aria-label="Mark for question {index + 1}">
    {#each plain as [made, name, Icon] (name)}
      <button class="mark" title={name} aria-label={name} aria-pressed={isMade(made)} {...press(made)}>
        <Icon size={16} aria-hidden="true" />
      </button>
    {/each}
  </div>
</li>

<style>
  li {
    position: relative;
    display: grid;
    grid-template-columns: var(--columns);
    align-items: center;
    gap: var(--space-3);
    padding: var(--space-1) var(--space-3);
    border-left: 4px solid transparent;
  }

  .current {
    border-left-color: var(--accent);
    background: var(--accent-wash);
  }

  .question :global(img) {
    width: auto;
    max-height: 2.5rem;
  }

  .answer {
    font-weight: 700;
  }

  .alone {
    grid-column: span 2;
  }

  /* The digits of an inline fraction are small, and these are the ones to compare. */
  li :is(.answer, .choice) :global(.prose .katex:has(.mfrac)) {
    font-size: 1.5em;
    line-height: 1;
  }

  button {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-height: 2rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
  }

  .choice {
    max-width: 100%;
    padding-inline: var(--space-2);
  }

  .choice kbd {
    padding-inline: var(--space-1);
    border-radius: 0.25rem;
    background: var(--sunken);
    color: var(--ink-soft);
    font: var(--text-xs) var(--font);
    white-space: nowrap;
  }

  .choice .clip {
    padding-block: var(--space-1);
  }

  .mark {
    justify-content: center;
    width: 2rem;
    color: var(--ink-soft);
  }

  button:hover {
    border-color: var(--line-strong);
  }

  button[aria-pressed='true'] {
    border-color: var(--ink);
    background: var(--ink);
    color: var(--surface);
  }

  .right button[aria-pressed='true'] {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
