<script lang="ts">
  import { Eraser, Undo2 } from '@lucide/svelte';
  import type { Screen } from '../../api/placement';
  import Button from '../../ui/Button.svelte';
  import { hotkeys } from '../../ui/hotkeys';
  import ActionBar from '../practice/ActionBar.svelte';
  import { isComplete } from '../practice/picks';
  import type { Sitting } from './sitting.svelte';

  const { screen, sitting, onresult }: { screen: Screen; sitting: Sitting; onresult: () => void } = $props();
  const ready = $derived(!!screen.question && isComplete(screen.question, sitting.picks, sitting.text));
  const canUndo = $derived(screen.progress.asked > 0);
  const letters = $derived(
    hotkeys({
      n: screen.question && sitting.notLearned,
      s: !!screen.latest && sitting.markSlip,
      u: canUndo && sitting.undo,
    }),
  );

  function onkeydown(event: KeyboardEvent) {
    const taken = (event.target as Element).closest('dialog, a, button:not([aria-checked=true])');
    if (event.key !== 'Enter' || event.isComposing || taken) return letters(event);
    event.preventDefault();
    if (!event.repeat && ready) void sitting.answer();
  }

  // A click on a tool leaves the keyboard with the task.
  const onmousedown = (event: MouseEvent) => event.preventDefault();
</script>

<svelte:window {onkeydown} />

<ActionBar>
  <div class="row tight grow" role="group" aria-label="For the instructor">
    <Button look="quiet" size="large" icon={Undo2} disabled={!canUndo} {onmousedown} onclick={sitting.undo}>
      Undo
    </Button>
    <Button
      look="quiet"
      size="large"
      icon={Eraser}
      title="Set the last answer aside"
      disabled={!screen.latest}
      {onmousedown}
      onclick={sitting.markSlip}
    >
      Last was a slip
    </Button>
  </div>
  {#if screen.question}
    <Button size="large" {onmousedown} onclick={sitting.notLearned}>I haven’t learned this yet</Button>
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
