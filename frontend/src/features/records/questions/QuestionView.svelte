<!-- @component One problem, with its hints and feedback. It needs no session, so it also serves for a preview. -->
<script lang="ts">
  import {
    ProblemType,
    type Change,
    type Feedback,
    type Outcome,
    type Question,
    type Reading,
  } from '../../../api';
  import Markdown from '../../../ui/Markdown.svelte';
  import FeedbackView from './FeedbackView.svelte';
  import Hints from './Hints.svelte';
  import { isTyped } from './picks';
  import TypedAnswer from './TypedAnswer.svelte';
  import Choices from './types/Choice.svelte';
  import Matching from './types/Matching.svelte';
  import OpenAnswer from './types/Open.svelte';
  import Ordering from './types/Ordering.svelte';

  interface Props {
    question: Question;
    feedback: Feedback | undefined;
    picks: number[];
    text: string;
    read?: (text: string) => Promise<Reading>;
    refused?: { text: string; why: string };
    /** An open problem's model answer, once it is to be shown. */
    model?: string;
    onrule?: (outcome: Outcome) => void;
    onrevise?: (change: Change) => void;
  }

  let {
    question,
    feedback,
    picks = $bindable(),
    text = $bindable(),
    read,
    refused,
    model,
    onrule,
    onrevise,
  }: Props = $props();
</script>

<div class="stack">
  {#if question.repeat}<p class="eyebrow">Another go · this one does not count</p>{/if}
  <div class="question" id="question"><Markdown text={question.text} /></div>
</div>

{#if isTyped(question)}
  <TypedAnswer {question} closed={!!feedback} {read} {refused} bind:text />
{:else if question.type === ProblemType.Open}
  <OpenAnswer model={feedback?.keyText ?? model} onrule={feedback ? undefined : onrule} bind:text />
{:else if question.type === ProblemType.Ordering}
  <Ordering {question} {feedback} bind:picks />
{:else if question.type === ProblemType.Matching}
  <Matching {question} {feedback} bind:picks />
{:else}
  <Choices {question} {feedback} bind:picks />
{/if}

<div aria-live="polite" class="verdict">
  {#if feedback}
    <FeedbackView {feedback} typed={isTyped(question)} {onrevise} />
  {:else if question.hints.length > 0}
    <Hints hints={question.hints} left={question.hintsLeft} />
  {/if}
</div>

<style>
  .question {
    font-size: var(--text-xl);
    font-weight: 550;
    line-height: 1.35;
  }

  .verdict {
    display: contents;
  }
</style>
