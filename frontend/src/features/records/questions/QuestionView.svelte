<!-- @component One problem, with its hints and feedback, wherever it is asked. -->
<script lang="ts">
  import type { Change, Question } from '../../../api';
  import Markdown from '../../../ui/Markdown.svelte';
  import type { Answering } from './answering.svelte';
  import FeedbackView from './FeedbackView.svelte';
  import Hints from './Hints.svelte';
  import { typeOf } from './problemTypes';

  interface Props {
    question: Question;
    answering: Pick<Answering, 'value' | 'feedback' | 'refusal' | 'model' | 'read' | 'rule'>;
    onrevise?: (change: Change) => void;
  }

  const { question, answering, onrevise }: Props = $props();
  const { feedback, refusal, model, read, rule } = $derived(answering);
  const { Input, typed = false } = $derived(typeOf(question));
</script>

<div class="stack">
  {#if question.repeat}<p class="eyebrow">Another go · this one does not count</p>{/if}
  <div class="question" id="question"><Markdown text={question.text} /></div>
</div>

<Input {question} {feedback} {refusal} {model} {read} onrule={rule} bind:value={answering.value} />

<div aria-live="polite" class="verdict">
  {#if feedback}
    <FeedbackView {feedback} {typed} {onrevise} />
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
