<!-- @component Labels to confirm with one click, each a question with the words that point to it. -->
<script lang="ts">
  import { Tags } from '@lucide/svelte';
  import type { Answer, Label, Suggestion } from '../../../api/go/misconceptions';
  import Button from '../../../ui/Button.svelte';
  import { hotkeys } from '../../../ui/hotkeys';
  import LabelDialog from './LabelDialog.svelte';

  interface Props {
    answer: Answer;
    shown: Suggestion[];
    /** For learners' screens. */
    large?: boolean;
    /** Whether the digits choose among these. */
    keyed?: boolean;
    onpick: (label: Label) => void;
  }

  const { answer, shown, large = false, keyed = false, onpick }: Props = $props();
  let choosing = $state(false);
  const choose = () => (choosing = true);
  const digits = $derived(Object.fromEntries(shown.map(({ label }, i) => [i + 1, () => onpick(label)])));

  function grounds({ words, matchesAnswer }: Suggestion) {
    const quoted = words.map((word) => `“${word}”`).join(', ');
    return [quoted, matchesAnswer && 'fits the answer'].filter(Boolean).join(' · ');
  }
</script>

<svelte:window onkeydown={keyed ? hotkeys({ ...digits, o: choose }) : undefined} />

<div class={['row', { large }]} role="group" aria-label="For the instructor: confirm a label">
  {#each shown as suggestion, i (i)}
    <!-- The second half of a double click would land on whatever took this one's place. -->
    <button type="button" class="row" onclick={({ detail }) => detail < 2 && onpick(suggestion.label)}>
      {#if keyed}<kbd aria-hidden="true">{i + 1}</kbd>{/if}
      <span class="grow">
        <strong dir="auto">{suggestion.label.name}?</strong>
        <span class="soft small" dir="auto">{grounds(suggestion)}</span>
      </span>
    </button>
  {/each}
  <Button look="quiet" size={large ? 'large' : 'medium'} icon={Tags} onclick={choose}>
    {shown.length > 0 ? 'Other…' : 'Choose a label…'}
  </Button>
</div>
{#if choosing}<LabelDialog {answer} {onpick} onclose={() => (choosing = false)} />{/if}

<style>
  button {
    flex: 1;
    align-self: stretch;
    min-width: 0;
    max-width: 26rem;
    padding: var(--space-2) var(--space-3);
    border: 1px dashed var(--line-strong);
    border-radius: var(--radius);
    line-height: 1.25;
  }

  .large button {
    min-height: var(--touch);
  }

  button:hover {
    border: 1px solid var(--accent);
    background: var(--accent-wash);
  }

  strong {
    display: block;
  }

  kbd {
    color: var(--ink-soft);
  }
</style>
