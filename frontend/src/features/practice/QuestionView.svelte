<script lang="ts">
  import { ProblemType, type Question } from '../../api';
  import Markdown from '../../ui/Markdown.svelte';
  import Choices from './Choices.svelte';
  import FeedbackView from './FeedbackView.svelte';
  import Matching from './Matching.svelte';
  import Ordering from './Ordering.svelte';
  import type { Session } from './session.svelte';

  const { question, session }: { question: Question; session: Session } = $props();
  const { feedback } = $derived(session);
</script>

<div class="stack">
  {#if question.repeat}<p class="eyebrow">Another go · this one does not count</p>{/if}
  <div class="question" id="question"><Markdown text={question.text} /></div>
</div>

{#if question.type === ProblemType.FillBlank}
  <input
    aria-label="Your answer"
    aria-describedby="question"
    placeholder="Type your answer"
    dir="auto"
    autocomplete="off"
    autocapitalize="off"
    spellcheck="false"
    readonly={!!feedback}
    bind:value={session.text}
    {@attach (node) => node.focus()}
  />
{:else if question.type === ProblemType.Ordering}
  <Ordering {question} {feedback} bind:picks={session.picks} />
{:else if question.type === ProblemType.Matching}
  <Matching {question} {feedback} bind:picks={session.picks} />
{:else}
  <Choices {question} {feedback} bind:picks={session.picks} />
{/if}

<div aria-live="polite" class="verdict">
  {#if feedback}<FeedbackView
      {feedback}
      typed={question.type === ProblemType.FillBlank}
      onrevise={session.revise}
    />{/if}
</div>

<style>
  .question {
    font-size: var(--text-xl);
    font-weight: 550;
    line-height: 1.35;
  }

  input {
    width: min(26rem, 100%);
    min-height: var(--touch);
    padding-inline: var(--space-5);
    border-width: 2px;
    border-radius: var(--radius-lg);
    font-size: var(--text-xl);
  }

  .verdict {
    display: contents;
  }
</style>
