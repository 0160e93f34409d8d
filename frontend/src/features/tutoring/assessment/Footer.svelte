<!-- @component The buttons under a test's question. Its children are more tools for the instructor. -->
<script lang="ts" module>
  /** A click on a tool leaves the keyboard with the task. */
  export const onmousedown = (event: MouseEvent) => event.preventDefault();
</script>

<script lang="ts">
  import { Undo2 } from '@lucide/svelte';
  import type { Snippet } from 'svelte';
  import Button from '../../../ui/Button.svelte';
  import { hotkeys } from '../../../ui/hotkeys';
  import { isComplete } from '../../records/questions/picks';
  import ActionBar from '../stage/ActionBar.svelte';
  import type { Answering } from './assessment.svelte';

  interface Props {
    assessment: Pick<Answering, 'screen' | 'picks' | 'text' | 'answer' | 'pass' | 'undo'>;
    /** What the learner says in place of an answer. */
    pass: string;
    canUndo: boolean;
    onresult: () => void;
    /** Another thing that the learner can do with a question. */
    beside?: Snippet;
    children?: Snippet;
  }

  const { assessment, pass, canUndo, onresult, beside, children }: Props = $props();
  const question = $derived(assessment.screen?.question);
  const ready = $derived(!!question && isComplete(question, assessment.picks, assessment.text));
  const letters = $derived(hotkeys({ n: question && assessment.pass, u: canUndo && assessment.undo }));

  function onkeydown(event: KeyboardEvent) {
    const taken = (event.target as Element).closest('dialog, a, button:not([aria-checked=true])');
    if (event.key !== 'Enter' || taken) return letters(event);
    event.preventDefault();
    if (!event.repeat && ready) void assessment.answer();
  }
</script>

<svelte:window {onkeydown} />

<ActionBar>
  <div class="row tight grow" role="group" aria-label="For the instructor">
    <Button
      look="quiet"
      size="large"
      icon={Undo2}
      disabled={!canUndo}
      {onmousedown}
      onclick={assessment.undo}
    >
      Undo
    </Button>
    {@render children?.()}
  </div>
  {#if question}
    {@render beside?.()}
    <Button size="large" {onmousedown} onclick={assessment.pass}>{pass}</Button>
    <div class="forward">
      <Button look="primary" size="large" disabled={!ready} {onmousedown} onclick={assessment.answer}>
        Next
      </Button>
    </div>
  {:else}
    <!-- The second half of a double click on the last answer would show the learner the records. -->
    <Button look="primary" size="large" onclick={({ detail }) => detail < 2 && onresult()}>
      See the result
    </Button>
  {/if}
</ActionBar>
