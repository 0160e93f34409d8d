<!-- @component A go at a problem, with the practice screen's own parts and marker. Nothing is stored. -->
<script lang="ts">
  import { Lightbulb } from '@lucide/svelte';
  import type { Snippet } from 'svelte';
  import { Code, failureOf, ProblemType, type Feedback, type Outcome } from '../../../api';
  import { studio, type Draw, type Preview } from '../../../api/studio';
  import Button from '../../../ui/Button.svelte';
  import { attempt } from '../../../ui/toasts.svelte';
  import { isComplete, isTyped } from '../../records/questions/picks';
  import QuestionView from '../../records/questions/QuestionView.svelte';
  import Scroller from './Scroller.svelte';

  const { draw, preview, children }: { draw: Draw; preview: Preview; children: Snippet } = $props();
  let picks = $state<number[]>([]);
  let text = $state('');
  let hints = $state(0);
  let goes = $state(0);
  let feedback = $state.raw<Feedback>();
  let refused = $state.raw<{ text: string; why: string }>();
  let model = $state<string>();

  const question = $derived({
    ...preview.question,
    hints: preview.question.hints.slice(0, hints),
    hintsLeft: preview.question.hints.length - hints,
  });
  const ready = $derived(!!feedback || (model === undefined && isComplete(question, picks, text)));

  async function mark(ruling?: Outcome) {
    try {
      const response = { turn: '', picks, text, ruling, noAnswer: false, helped: false, seconds: 0 };
      feedback = await studio.tryAnswer(draw, response);
    } catch (cause) {
      const { code, message } = failureOf(cause);
      if (code !== Code.Invalid || !isTyped(question)) throw cause;
      refused = { text, why: message };
    }
  }

  function forward() {
    if (feedback) [picks, text, hints, feedback, model, goes] = [[], '', 0, undefined, undefined, goes + 1];
    else if (question.type === ProblemType.Open) model = preview.key.join('\n');
    else attempt(() => mark());
  }

  function onkeydown(event: KeyboardEvent) {
    const taken = (event.target as Element).closest(
      'dialog, a, summary, textarea, button:not([aria-checked=true], [aria-disabled=true])',
    );
    if (event.key !== 'Enter' || event.repeat || taken || !ready) return;
    event.preventDefault();
    forward();
  }
</script>

<svelte:window {onkeydown} />

<div class="card">
  <Scroller label="As the learner sees it" class="stack padded stage">
    {#key goes}
      <QuestionView
        {question}
        {feedback}
        {refused}
        {model}
        bind:picks
        bind:text
        read={(typed) => studio.read(draw, typed)}
        onrule={(ruling) => attempt(() => mark(ruling))}
      />
    {/key}
  </Scroller>
  <div class="row tools">
    {@render children()}
    <span class="grow"></span>
    {#if question.hintsLeft > 0 && !feedback}
      <Button look="quiet" icon={Lightbulb} onclick={() => hints++}>
        {hints > 0 ? 'Next hint' : 'Hint'}
      </Button>
    {/if}
    <Button look="primary" disabled={!ready} onclick={forward}>{feedback ? 'Try again' : 'Check'}</Button>
  </div>
</div>

<style>
  .card {
    display: flex;
    flex-direction: column;
    overflow: hidden;
    background: var(--page);
  }

  .card > :global(.stage) {
    font-size: var(--text-lg);
  }

  .tools {
    padding: var(--space-2) var(--space-3);
    border-top: 1px solid var(--line);
    background: var(--surface);
  }
</style>
