<script lang="ts" module>
  import type { InputProps, Rules } from '../rules';

  export const rules: Rules<number[]> = {
    empty: [],
    isComplete: (picks, { options }) => picks.length === options.length,
    toResponse: (picks) => ({ picks }),
    keys: [
      ['1–9', 'Choose an option'],
      ['Backspace', 'Take back a place or a pair'],
    ],
  };
</script>

<script lang="ts">
  import { hotkeys, numberKeys } from '../../../../ui/hotkeys';
  import Markdown from '../../../../ui/Markdown.svelte';
  import Option, { verdictOn } from '../Option.svelte';

  let { question, feedback, value: picks = $bindable() }: InputProps<number[]> = $props();
  /** Puts an option next in the order, or takes it back out. */
  const choose = (option: number) =>
    (picks = picks.includes(option) ? picks.filter((pick) => pick !== option) : [...picks, option]);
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
        verdict={verdictOn(place, picks, feedback)}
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
