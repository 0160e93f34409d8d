<script lang="ts">
  import type { Feedback, Question } from '../../../../api';
  import { hotkeys, numberKeys } from '../../../../ui/hotkeys';
  import Markdown from '../../../../ui/Markdown.svelte';
  import Option from '../Option.svelte';

  let {
    question,
    feedback,
    picks = $bindable(),
  }: { question: Question; feedback: Feedback | undefined; picks: number[] } = $props();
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
          verdict={feedback && picks.length > 0
            ? feedback.wrongParts.includes(left)
              ? 'wrong'
              : 'right'
            : undefined}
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
