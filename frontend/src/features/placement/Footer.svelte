<!-- @component The buttons under a test's question. Its children are more tools for the instructor. -->
<script lang="ts" module>
  /** A click on a tool leaves the keyboard with the task. */
  export const onmousedown = (event: MouseEvent) => event.preventDefault();
</script>

<script lang="ts">
  import { Undo2 } from '@lucide/svelte';
  import type { Snippet } from 'svelte';
  import Button from '../../ui/Button.svelte';
  import { hotkeys } from '../../ui/hotkeys';
  import ActionBar from '../practice/ActionBar.svelte';
  import { isComplete } from '../practice/picks';
  import type { Answering } from './answering.svelte';

  interface Props {
    sitting: Pick<Answering, 'screen' | 'picks' | 'text' | 'answer' | 'pass' | 'undo'>;
    /** What the learner says in place of an answer. */
    pass: string;
    canUndo: boolean;
    onresult: () => void;
    /** Another thing that the learner can do with a question. */
    beside?: Snippet;
    children?: Snippet;
  }

  const { sitting, pass, canUndo, onresult, beside, children }: Props = $props();
  const question = $derived(sitting.screen?.question);
  const ready = $derived(!!question && isComplete(question, sitting.picks, sitting.text));
  const letters = $derived(hotkeys({ n: question && sitting.pass, u: canUndo && sitting.undo }));

  function onkeydown(event: KeyboardEvent) {
    const taken = (event.target as Element).closest('dialog, a, button:not([aria-checked=true])');
    if (event.key !== 'Enter' || taken) return letters(event);
    event.preventDefault();
    if (!event.repeat && ready) void sitting.answer();
  }
</script>

<svelte:window {onkeydown} />

<ActionBar>
  <div class="row tight grow" role="group" aria-label="For the instructor">
    <Button look="quiet" size="large" icon={Undo2} disabled={!canUndo} {onmousedown} onclick={sitting.undo}>
      Undo
    </Button>
    {@render children?.()}
  </div>
  {#if question}
    {@render beside?.()}
    <Button size="large" {onmousedown} onclick={sitting.pass}>{pass}</Button>
    <div class="forward">
      <Button look="primary" size="large" disabled={!ready} {onmousedown} onclick={sitting.answer}>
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
