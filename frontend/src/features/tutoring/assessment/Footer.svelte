<!-- @component The buttons under a test's question. Its children are more tools for the instructor. -->
<script lang="ts" generics="Screen extends TestView">
  import { Undo2 } from '@lucide/svelte';
  import type { Snippet } from 'svelte';
  import Button from '../../../ui/Button.svelte';
  import { forwardOnEnter } from '../../records/questions/enter';
  import ActionBar from '../stage/ActionBar.svelte';
  import Tool from '../stage/Tool.svelte';
  import type { Assessment, TestView } from './assessment.svelte';

  interface Props {
    assessment: Assessment<Screen>;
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
  const letters = $derived({ n: question && assessment.pass, u: canUndo && assessment.undo });
</script>

<svelte:window onkeydown={forwardOnEnter(assessment.ready && assessment.check, letters)} />

<ActionBar>
  <div class="row tight grow" role="group" aria-label="For the instructor">
    <Tool icon={Undo2} disabled={!canUndo} onclick={assessment.undo}>Undo</Tool>
    {@render children?.()}
  </div>
  {#if question}
    {@render beside?.()}
    <Tool look="plain" onclick={assessment.pass}>{pass}</Tool>
    <div class="forward">
      <Tool look="primary" disabled={!assessment.ready} onclick={assessment.check}>Next</Tool>
    </div>
  {:else}
    <!-- The second half of a double click on the last answer would show the learner the records. -->
    <Button look="primary" size="large" onclick={({ detail }) => detail < 2 && onresult()}>
      See the result
    </Button>
  {/if}
</ActionBar>
