<!-- @component The instructor's tools on the left, and the learner's one way forward on the right. -->
<script lang="ts">
  import { ArrowRight, BookOpen, HandHelping, Lightbulb, Undo2, Users } from '@lucide/svelte';
  import type { Screen } from '../../../api';
  import Button from '../../../ui/Button.svelte';
  import { hotkeys } from '../../../ui/hotkeys';
  import { holdKey } from '../../../ui/keyboard';
  import { isComplete } from '../../records/questions/picks';
  import ActionBar from '../stage/ActionBar.svelte';
  import type { Session } from './session.svelte';

  const { screen, session }: { screen: Screen; session: Session } = $props();
  const asking = $derived(
    !!screen.question && !session.reading && !session.reply && session.model === undefined,
  );
  const canHint = $derived(asking && !!screen.question?.hintsLeft);
  const hinted = $derived(!!screen.question?.hints.length);
  const canUndo = $derived(!!session.latest?.answered);
  const canReread = $derived(screen.lessons.length > 0 && !session.reading);

  const forward = $derived.by(() => {
    if (session.reading)
      return {
        label: screen.question && !session.reply ? 'Try it' : 'Back',
        run: session.stopReading,
        ready: true,
      };
    if (session.reply) return { label: 'Next', run: session.moveOn, ready: true };
    if (!screen.question || !asking) return undefined;
    return {
      label: 'Check',
      run: () => void session.check(),
      ready: isComplete(screen.question, session.picks, session.text),
    };
  });

  const letters = $derived(
    hotkeys({
      h: session.toggleHelped,
      g: session.toggleGuided,
      u: canUndo && session.undo,
      n: asking && session.giveUp,
      i: canHint && session.hint,
      l: canReread && session.reread,
    }),
  );

  function onkeydown(event: KeyboardEvent) {
    // Enter goes forward from anywhere but a control that has its own use for it.
    const taken = (event.target as Element).closest(
      'dialog, [data-own-keys], a, summary, button:not([aria-checked=true], [aria-disabled=true])',
    );
    if (event.key !== 'Enter' || event.shiftKey || taken) return letters(event);
    event.preventDefault();
    if (!event.repeat && forward?.ready) forward.run();
  }

  // A click on a tool leaves the keyboard with the task.
  const onmousedown = (event: MouseEvent) => event.preventDefault();
</script>

<svelte:window {onkeydown} />

<ActionBar>
  <div class="row tight grow" role="group" aria-label="For the instructor">
    <Button
      look="quiet"
      size="large"
      icon={HandHelping}
      title="{holdKey()}+H. The answer is kept, and does not count"
      aria-pressed={session.feedback?.helped ?? (session.helped || hinted)}
      {onmousedown}
      onclick={session.toggleHelped}
    >
      Helped
    </Button>
    <Button
      look="quiet"
      size="large"
      icon={Users}
      title="{holdKey()}+G. Work together: nothing counts until it is switched off"
      aria-pressed={session.latest?.guided}
      {onmousedown}
      onclick={session.toggleGuided}
    >
      Guided
    </Button>
    <Button
      look="quiet"
      size="large"
      icon={BookOpen}
      title="{holdKey()}+L. In the middle of a question, it is help"
      disabled={!canReread}
      {onmousedown}
      onclick={session.reread}
    >
      Lesson
    </Button>
    <Button
      look="quiet"
      size="large"
      icon={Undo2}
      title="{holdKey()}+U"
      disabled={!canUndo}
      {onmousedown}
      onclick={session.undo}
    >
      Undo
    </Button>
  </div>
  {#if canHint}<Button
      look="quiet"
      size="large"
      icon={Lightbulb}
      title="{holdKey()}+I. The answer then counts as helped"
      {onmousedown}
      onclick={session.hint}
    >
      {hinted ? 'Next hint' : 'Hint'}
    </Button>{/if}
  {#if asking}<Button look="quiet" size="large" title="{holdKey()}+N" {onmousedown} onclick={session.giveUp}>
      I don’t know
    </Button>{/if}
  {#if forward}
    <div class="forward">
      <!-- The second half of a double click would skip the feedback that the first half brought. -->
      <Button
        look="primary"
        size="large"
        disabled={!forward.ready}
        {onmousedown}
        onclick={({ detail }) => detail < 2 && forward.run()}
      >
        {forward.label}{#if !asking}<ArrowRight size={20} aria-hidden="true" />{/if}
      </Button>
    </div>
  {/if}
</ActionBar>
