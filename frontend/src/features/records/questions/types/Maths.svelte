<!-- @component A number or an expression, and under it how the marker reads what is there. -->
<script lang="ts" module>
  export { rules } from '../TypedLine.svelte';
</script>

<script lang="ts">
  import type { Reading } from '../../../../api';
  import Markdown from '../../../../ui/Markdown.svelte';
  import type { InputProps } from '../rules';
  import TypedLine from '../TypedLine.svelte';

  let { value = $bindable(), question, feedback, refusal, read }: InputProps<string> = $props();

  /** Half an answer is seldom readable, so saying so waits for a pause in the typing. */
  const pause = 900;
  let reading = $state.raw<Reading>();
  /** A whole number can be read in only one way. */
  const isPlain = $derived(/^\s*\d+\s*$/.test(value));

  $effect(() => {
    if (feedback) return;
    let current = true;
    const show = (latest?: Reading) => {
      if (current) reading = latest;
    };
    if (value.trim() === '') return show();
    read(value).then(
      (latest) => {
        show({ ...latest, problem: '' });
        if (latest.problem) setTimeout(show, pause, latest);
      },
      () => undefined, // the question has moved on
    );
    return () => (current = false);
  });
</script>

<TypedLine {question} {feedback} {refusal} dir="ltr" bind:value>
  {#if reading?.markdown}
    {#if !isPlain}<p>
        <span class="soft">Read as</span>
        <span class="read"><Markdown text={reading.markdown} inline /></span>
      </p>{/if}
  {:else if !feedback && (reading?.problem || !reading)}
    <p class="soft">{reading?.problem ?? question.advice}</p>
  {/if}
</TypedLine>

<style>
  .read {
    font-size: var(--text-xl);
  }
</style>
