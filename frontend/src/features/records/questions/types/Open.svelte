<!-- @component An answer in the learner's own words, which the instructor marks against the model answer. -->
<script lang="ts" module>
  import type { InputProps, Rules } from '../rules';

  export const rules: Rules<string> = {
    empty: '',
    isComplete: () => true, // it may be answered aloud, or on paper
    toResponse: (text) => ({ text }),
    ruled: true,
  };
</script>

<script lang="ts">
  import { Check, X } from '@lucide/svelte';
  import { Outcome } from '../../../../api';
  import Button from '../../../../ui/Button.svelte';
  import { hotkeys } from '../../../../ui/hotkeys';
  import Markdown from '../../../../ui/Markdown.svelte';

  let { value = $bindable(), feedback, model: shown, onrule }: InputProps<string> = $props();
  const model = $derived(feedback?.keyText ?? shown);
  const marking = $derived(model !== undefined && !feedback);
  const right = () => onrule(Outcome.Correct);
  const wrong = () => onrule(Outcome.Incorrect);
</script>

<svelte:window onkeydown={hotkeys(marking ? { 1: right, 2: wrong } : {})} />

<textarea
  aria-label="Your answer"
  aria-describedby="question"
  placeholder="Type your answer, or say it and press Check"
  dir="auto"
  rows="3"
  maxlength="1000"
  readonly={model !== undefined}
  bind:value
  {@attach (node) =>
    model === undefined ? node.focus() : node.closest<HTMLElement>('[role=region]')?.focus()}></textarea>

{#if model || marking}
  <section
    class="stack tight"
    aria-label="Model answer"
    {@attach (node) => node.scrollIntoView({ block: 'nearest' })}
  >
    {#if model}
      <p class="eyebrow">Model answer</p>
      <Markdown text={model} />
    {/if}
    {#if marking}
      <div class="row">
        <p class="soft grow">Instructor: is the answer right?</p>
        <Button size="large" icon={Check} title="Key 1" onclick={right}>Right</Button>
        <Button size="large" icon={X} title="Key 2" onclick={wrong}>Not yet</Button>
      </div>
    {/if}
  </section>
{/if}

<style>
  textarea {
    flex: none;
    padding: var(--space-3) var(--space-4);
    border-width: 2px;
    border-radius: var(--radius-lg);
    font-size: var(--text-lg);
  }

  section {
    padding: var(--space-4);
    border-radius: var(--radius-lg);
    background: var(--sunken);
    font-size: 1rem;
    scroll-margin: var(--space-4);
  }
</style>
