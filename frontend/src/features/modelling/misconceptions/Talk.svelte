<script lang="ts">
  import { CircleCheck, Pencil, Undo2 } from '@lucide/svelte';
  import { failureOf, query, misconceptions } from '../../../api';
  import { Reading, type Label } from '../../../api/go/misconceptions';
  import Button from '../../../ui/Button.svelte';
  import Markdown from '../../../ui/Markdown.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import { attempt } from '../../../ui/toasts.svelte';
  import Suggestions from './Suggestions.svelte';
  import Words from './Words.svelte';
  import WordsForm from './WordsForm.svelte';

  const { learner, trial, hint }: { learner: string; trial: string; hint: string } = $props();
  const said = query(() => misconceptions.answer(learner, trial));
  const answer = $derived(said.value);
  let changing = $state(false);
  let problem = $state('');
  let section: HTMLElement;

  const replies = {
    [Reading.Pending]: 'Thank you for explaining. One moment…',
    [Reading.Unsure]: 'Thank you for explaining. Your tutor will have a think about this one.',
    [Reading.Suggested]: 'Thank you for explaining. Talk it over together. Which fits best?',
    [Reading.Lucky]: 'Your answer is right. Talk it over together: will your way work every time?',
  };

  /** Leaves the keyboard where Enter goes on to the next question. */
  const settle = () => section.focus({ preventScroll: true });

  function save(text: string) {
    misconceptions.explain(learner, trial, text).then(
      () => {
        changing = false;
        problem = '';
      },
      (cause: unknown) => (problem = failureOf(cause).message),
    );
  }

  function pick(label?: Label) {
    settle();
    attempt(() =>
      label ? misconceptions.label(learner, trial, label) : misconceptions.unlabel(learner, trial),
    );
  }

  const writing = $derived(changing || !answer?.explanation);
  $effect(() => {
    if (!writing) settle();
  });
  $effect(() => {
    if (answer) section.scrollIntoView({ block: 'nearest' });
  });
</script>

<section class="card stack" aria-label="How you got it" tabindex="-1" bind:this={section}>
  {#if writing || !answer}
    <!-- The feedback has pushed the question out of sight. -->
    {#if answer?.question}<p class="soft small question"><Markdown text={answer.question} inline /></p>{/if}
    <WordsForm before={answer?.explanation ?? ''} {hint} onsave={save} />
  {:else}
    <div class="row">
      <div class="grow"><Words {answer} /></div>
      {#if !answer.label}
        <Button
          look="quiet"
          size="large"
          icon={Pencil}
          aria-label="Change the words"
          onclick={() => (changing = true)}
        />
      {/if}
    </div>
    {#if answer.label}
      <div class="row">
        <CircleCheck size={20} color="var(--accent)" aria-hidden="true" />
        <p class="grow" role="status">Noted: <strong><bdi>{answer.label.name}</bdi></strong></p>
        <Button look="quiet" size="large" icon={Undo2} onclick={() => pick()}>Take back</Button>
      </div>
    {:else if answer.opinion}
      {const { reading, suggestions } = $derived(answer.opinion)}
      <p role="status">{replies[reading]}</p>
      <Suggestions {answer} shown={reading === Reading.Unsure ? [] : suggestions} large keyed onpick={pick} />
    {/if}
  {/if}
  {#if problem}<Notice tone="bad">{problem}</Notice>{/if}
</section>

<style>
  section {
    gap: var(--space-2);
    padding: var(--space-3) var(--space-4) var(--space-4);
    font-size: 1rem;
    scroll-margin: var(--space-4);
  }

  .question :global(img) {
    display: none;
  }
</style>
