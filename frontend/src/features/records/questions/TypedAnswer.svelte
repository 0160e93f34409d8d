<!-- @component A line to type on, and under it how the marker reads what is there. -->
<script lang="ts">
  import { CircleAlert } from '@lucide/svelte';
  import { ProblemType, type Question, type Reading } from '../../../api';
  import Markdown from '../../../ui/Markdown.svelte';

  interface Props {
    question: Question;
    text: string;
    closed: boolean;
    read?: (text: string) => Promise<Reading>;
    refused?: { text: string; why: string };
  }

  let { question, text = $bindable(), closed, read, refused }: Props = $props();

  /** Half an answer is seldom readable, so saying so waits for a pause in the typing. */
  const pause = 900;
  const isMaths = $derived([ProblemType.Number, ProblemType.Expression].includes(question.type));
  let reading = $state.raw<Reading>();
  /** A whole number can be read in only one way. */
  const isPlain = $derived(/^\s*\d+\s*$/.test(text));

  $effect(() => {
    if (closed || !isMaths || !read) return;
    if (text.trim() === '') return void (reading = undefined);
    let current = true;
    const show = (latest: Reading) => current && (reading = latest);
    read(text).then(
      (latest) => {
        show({ ...latest, problem: '' });
        if (latest.problem) setTimeout(show, pause, latest);
      },
      () => undefined, // the question has moved on
    );
    return () => (current = false);
  });
</script>

<div class="stack tight">
  <div class={['line', { leads: question.unitLeads }]}>
    <input
      aria-label="Your answer"
      aria-describedby="question unit reading"
      aria-invalid={refused?.text === text}
      placeholder={closed ? '' : 'Type your answer'}
      dir={isMaths ? 'ltr' : 'auto'}
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      readonly={closed}
      bind:value={text}
      {@attach (node) => node.focus()}
    />
    <bdi id="unit" hidden={!question.unit}>{question.unit}</bdi>
  </div>
  <div id="reading" class={{ room: isMaths }} aria-live="polite">
    {#if refused?.text === text && !closed}
      <p class="again" role="alert"><CircleAlert size={18} aria-hidden="true" />{refused.why}</p>
    {:else if reading?.markdown}
      {#if !isPlain}<p>
          <span class="soft">Read as</span>
          <span class="read"><Markdown text={reading.markdown} inline /></span>
        </p>{/if}
    {:else if isMaths && !closed && (reading?.problem || !reading)}
      <p class="soft">{reading?.problem ?? question.advice}</p>
    {/if}
  </div>
</div>

<style>
  .line {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    font-size: var(--text-xl);
  }

  .leads bdi {
    order: -1;
  }

  input {
    width: min(26rem, 100%);
    min-height: var(--touch);
    padding-inline: var(--space-5);
    border-width: 2px;
    border-radius: var(--radius-lg);
    font-size: inherit;
    /* So that 1 1/2 cannot be taken for 11/2. */
    word-spacing: 0.2em;
  }

  #reading {
    display: flex;
    align-items: center;
    font-size: 1rem;
  }

  /* A fraction's height is kept free, so that typing one moves nothing. */
  .room {
    min-height: 2.75rem;
  }

  p {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  .read {
    font-size: var(--text-xl);
  }

  .again {
    color: var(--warn);
    font-weight: 600;
  }
</style>
