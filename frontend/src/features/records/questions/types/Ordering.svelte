<script lang="ts">
  import type { Feedback, Question } from '../../../../api';
  import { hotkeys, numberKeys } from '../../../../ui/hotkeys';
  import Markdown from '../../../../ui/Markdown.svelte';
  import Option from '../Option.svelte';
  import { toggled } from '../picks';

  let {
    question,
    feedback,
    picks = $bindable(),
  }: { question: Question; feedback: Feedback | undefined; picks: number[] } = $props();
  const choose = (option: number) => (picks = toggled(picks, option));
  const takeBack = () => (picks = picks.slice(0, -1));

  const endings: Record<string, string> = { one: 'st', two: 'nd', few: 'rd' };
  const ordinals = new Intl.PluralRules('en', { type: 'ordinal' });
  const ordinal = (place: number) => `${place + 1}${endings[ordinals.select(place + 1)] ?? 'th'}`;

  // Once marked, the list shows the right order.
  const shown = $derived(
    feedback?.keyPicks ??
      [...picks, ...question.options.keys()].filter((option, i, all) => all.indexOf(option) === i),
  );
</script>

<svelte:window
  onkeydown={hotkeys(feedback ? {} : { ...numberKeys(question.options.length, choose), backspace: takeBack })}
/>

<div class="stack" role="group" aria-labelledby="question">
  <p class="soft small">
    {feedback
      ? 'The right order:'
      : 'Choose them in order, first to last. Choose one again, or press Backspace, to take it back.'}
  </p>
  <div class="list">
    {#each shown as option, place (option)}
      {const chosen = $derived(!!feedback || picks.includes(option))}
      {const misplaced = $derived(feedback?.wrongParts.includes(place))}
      <Option
        aria-pressed={chosen}
        tag={chosen ? ordinal(place) : option + 1}
        {chosen}
        closed={!!feedback}
        verdict={feedback && picks.length > 0 ? (misplaced ? 'wrong' : 'right') : undefined}
        choose={() => choose(option)}
      >
        <Markdown text={question.options[option] ?? ''} inline />
        {#if misplaced && picks.includes(option)}<span class="soft small">
            You put it {ordinal(picks.indexOf(option))}
          </span>{/if}
      </Option>
    {/each}
  </div>
</div>

<style>
  .list {
    display: grid;
    gap: var(--space-2);
  }

  span {
    margin-inline-start: var(--space-2);
  }
</style>
