<!-- @component A line to type on. Its children stand under it, unless the answer has been refused. -->
<script lang="ts" module>
  import type { InputProps, Rules } from './rules';

  export const rules: Rules<string> = {
    empty: '',
    isComplete: (text) => text.trim() !== '',
    toResponse: (text) => ({ text }),
    typed: true,
  };
</script>

<script lang="ts">
  import { CircleAlert } from '@lucide/svelte';
  import type { Snippet } from 'svelte';

  interface Props extends Pick<InputProps<string>, 'question' | 'value' | 'feedback' | 'refusal'> {
    dir: 'ltr' | 'auto';
    children?: Snippet;
  }

  let { question, value = $bindable(), feedback, refusal, dir, children }: Props = $props();
</script>

<div class="stack tight">
  <div class={['line row', { leads: question.unitLeads }]}>
    <input
      aria-label="Your answer"
      aria-describedby="question unit reading"
      aria-invalid={!!refusal}
      placeholder={feedback ? '' : 'Type your answer'}
      {dir}
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      readonly={!!feedback}
      bind:value
      {@attach (node) => node.focus()}
    />
    <bdi id="unit" hidden={!question.unit}>{question.unit}</bdi>
  </div>
  <div id="reading" class={{ room: children }} aria-live="polite">
    {#if refusal && !feedback}
      <p class="again" role="alert"><CircleAlert size={18} aria-hidden="true" />{refusal}</p>
    {:else}
      {@render children?.()}
    {/if}
  </div>
</div>

<style>
  .line {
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

  #reading > :global(p) {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  .again {
    color: var(--warn);
    font-weight: 600;
  }
</style>
