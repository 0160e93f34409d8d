<script lang="ts" module>
  import type { InputProps, Rules } from '../rules';

  export const rules: Rules<number[]> = {
    empty: [],
    isComplete: (picks, { lefts }) => lefts.every((_, left) => picks[left] !== undefined),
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
  let current = $state(0);

  function choose(option: number) {
    const next = [...picks];
    next[current] = option;
    picks = next;
    current = (current + 1) % question.lefts.length;
  }

  function takeBack() {
    if (picks.length === 0) return;
    current = picks.length - 1;
    picks = picks.slice(0, -1);
  }
</script>

<svelte:window
  onkeydown={hotkeys(feedback ? {} : { ...numberKeys(question.options.length, choose), backspace: takeBack })}
/>

<div class="stack" role="group" aria-labelledby="question">
  <p class="soft small">
    {feedback ? 'The right pairs:' : 'For the marked item on the left, choose its partner on the right.'}
  </p>
  <div class="sides">
    <div class="side" role="group" aria-label="Items">
      {#each question.lefts as text, left (left)}
        {const partner = $derived((feedback?.keyPicks ?? picks)[left])}
        <Option
          aria-pressed={left === current}
          tag={partner === undefined ? '?' : partner + 1}
          chosen={!!feedback || left === current}
          closed={!!feedback}
          verdict={verdictOn(left, picks, feedback)}
          choose={() => (current = left)}
        >
          <strong><Markdown {text} inline /></strong>
          {#if partner !== undefined}<span class="partner small">
              → <Markdown text={question.options[partner] ?? ''} inline />
            </span>{/if}
          {#if feedback?.wrongParts.includes(left) && picks[left] !== undefined}<span class="soft small">
              You chose <Markdown text={question.options[picks[left]] ?? ''} inline />
            </span>{/if}
        </Option>
      {/each}
    </div>
    {#if !feedback}
      <div class="side partners" role="group" aria-label="Partners">
        {#each question.options as text, option (option)}
          <Option tag={option + 1} chosen={false} closed={false} choose={() => choose(option)}>
            <Markdown {text} inline />
          </Option>
        {/each}
      </div>
    {/if}
  </div>
</div>

<style>
  .sides {
    display: flex;
    align-items: start;
    gap: var(--space-6);
  }

  .side {
    display: grid;
    flex: 1;
    gap: var(--space-2);
  }

  .partners {
    font-size: var(--text-md);
  }

  .partner {
    display: block;
  }
</style>
