<!-- @component A go at a problem, with the practice screen's own parts and marker. Nothing is stored. -->
<script lang="ts">
  import { Lightbulb } from '@lucide/svelte';
  import type { Snippet } from 'svelte';
  import { studio } from '../../../api';
  import type { Draw, Preview } from '../../../api/go/studio';
  import Button from '../../../ui/Button.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import { Answering } from '../../records/questions/answering.svelte';
  import { forwardOnEnter } from '../../records/questions/enter';
  import QuestionView from '../../records/questions/QuestionView.svelte';
  import Scroller from './Scroller.svelte';

  const { draw, preview, children }: { draw: Draw; preview: Preview; children: Snippet } = $props();

  function withHints(shown: number) {
    const { question } = preview;
    const hints = question.hints.slice(0, shown);
    return { turn: '', question: { ...question, hints, hintsLeft: question.hints.length - shown } };
  }

  const answering = new Answering({
    resume: () => Promise.resolve(withHints(0)),
    read: (_, text) => studio.read(draw, text),
    answer: async (response) => ({ screen: withHints(0), feedback: await studio.tryAnswer(draw, response) }),
    modelAnswer: () => Promise.resolve(preview.key.join('\n')),
  });
  answering.show(withHints(0));

  const { screen, feedback, problem } = $derived(answering);
  const { question } = $derived(screen ?? withHints(0));
  const ready = $derived(!!feedback || answering.ready);
  const forward = $derived(feedback ? answering.moveOn : answering.check);
</script>

<svelte:window onkeydown={forwardOnEnter(ready && forward)} />

<div class="card">
  <Scroller label="As the learner sees it" class="stack padded stage">
    {#key answering.serial}<QuestionView {question} {answering} />{/key}
    {#if problem}<Notice tone="bad">{problem}</Notice>{/if}
  </Scroller>
  <div class="row tools">
    {@render children()}
    <span class="grow"></span>
    {#if question.hintsLeft > 0 && !feedback}
      <Button
        look="quiet"
        icon={Lightbulb}
        onclick={() => answering.show(withHints(question.hints.length + 1))}
      >
        {question.hints.length > 0 ? 'Next hint' : 'Hint'}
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
