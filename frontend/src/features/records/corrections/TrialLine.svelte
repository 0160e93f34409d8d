<script lang="ts">
  import { Gavel, Tally5 } from '@lucide/svelte';
  import { Change, corrections, Kind, type Line } from '../../../api';
  import Badge from '../../../ui/Badge.svelte';
  import Markdown from '../../../ui/Markdown.svelte';
  import Menu from '../../../ui/Menu.svelte';
  import { outcomes } from '../../../ui/outcomes';
  import { count, dayName } from '../../../ui/text';
  import { attempt } from '../../../ui/toasts.svelte';

  interface Props {
    learner: string;
    line: Line;
    dated?: boolean;
    /** Say what an answer did to the estimate. */
    working?: boolean;
  }

  const { learner, line, dated = true, working = false }: Props = $props();

  const changeLabels = {
    [Change.Undo]: 'Undo',
    [Change.Restore]: 'Restore',
    [Change.Helped]: 'Mark as helped',
    [Change.Independent]: 'Mark as without help',
    [Change.Right]: 'Count as right',
    [Change.Wrong]: 'Count as wrong',
  };

  const unmarked = $derived(
    line.isRuling ? { icon: Gavel, label: 'Decision' } : { icon: Tally5, label: 'Tally' },
  );
  const face = $derived(line.outcome in outcomes ? outcomes[line.outcome] : unmarked);
  const items = $derived(
    line.changes.map((change) => ({
      label: changeLabels[change],
      run: () => attempt(() => corrections.amend(learner, line.id, change)),
    })),
  );
</script>

<li class={{ undone: line.undone }}>
  <span class={['mark', line.outcome, { counted: line.counted }]}>
    <face.icon size={16} role="img" aria-label={face.label} />
  </span>
  <div class="grow">
    <div class="what">
      {#if line.question}<Markdown text={line.question} inline />{:else}{face.label}{/if}
    </div>
    {#if line.text || line.answer.length > 0}
      <p class="small given">
        {#if line.outcome}<span class="soft">Answered</span>{/if}
        <bdi>{line.text}</bdi>
        {#each line.answer as part, i (i)}{i > 0 ? ' · ' : ''}<Markdown text={part} inline />{/each}
      </p>
    {/if}
    <p class="soft small">
      {#if working || !line.counted}{line.effect}{/if}
      {#if !line.isRuling && line.kind !== Kind.Teaching}<Badge>{line.kind}</Badge>{/if}
      {#if line.prompt}<Badge>{line.prompt}</Badge>{/if}
      {#if line.hints}<Badge>{count(line.hints, 'hint')}</Badge>{/if}
      {#if line.misconception}<Badge tone="warn">{line.misconception}</Badge>{/if}
      {#if line.mastered}<Badge tone="good">Mastered here</Badge>{/if}
    </p>
  </div>
  <p class="soft small when">
    {#if dated}{dayName(line.day)} {line.time}<br /><bdi>{line.instructor}</bdi>{:else}{line.time}{/if}
  </p>
  {#if items.length > 0}<Menu label="Correct this entry" look="quiet" {items} />{/if}
</li>

<style>
  li {
    display: flex;
    align-items: start;
    gap: var(--space-3);
    padding: var(--space-3) var(--space-3) var(--space-3) var(--space-5);
  }

  .mark {
    display: grid;
    flex: none;
    place-items: center;
    width: 1.6rem;
    height: 1.6rem;
    border: 1px solid var(--line-strong);
    border-radius: 50%;
    color: var(--ink-soft);
  }

  .counted {
    border: 0;
    background: var(--bad);
    color: var(--surface);
  }

  .counted.correct {
    background: var(--accent);
  }

  .what :global(img) {
    display: none;
  }

  .given {
    font-weight: 600;
  }

  .given .soft {
    font-weight: 400;
  }

  .undone :is(.what, .given) {
    color: var(--ink-soft);
    text-decoration: line-through;
  }

  .when {
    max-width: 10rem;
    text-align: end;
  }
</style>
