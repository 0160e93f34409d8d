<!-- @component The instructor's tools on the left, and the learner's one way forward on the right. -->
<script lang="ts">
  import { ArrowRight, BookOpen, HandHelping, Lightbulb, Undo2, Users } from '@lucide/svelte';
  import type { Screen } from '../../../api';
  import { holdKey } from '../../../ui/keyboard';
  import { forwardOnEnter } from '../../records/questions/enter';
  import ActionBar from '../stage/ActionBar.svelte';
  import Tool from '../stage/Tool.svelte';
  import type { Session } from './session.svelte';

  const { screen, session }: { screen: Screen; session: Session } = $props();
  const asking = $derived(session.asking && !session.reading);
  const canHint = $derived(asking && !!screen.question?.hintsLeft);
  const hinted = $derived(!!screen.question?.hints.length);
  const canUndo = $derived(!!session.latest?.answered);
  const canReread = $derived(screen.lessons.length > 0 && !session.reading);

  const forward = $derived.by((): { label: string; run: () => unknown } | undefined => {
    if (session.reading)
      return { label: screen.question && !session.reply ? 'Try it' : 'Back', run: session.stopReading };
    if (session.reply) return { label: 'Next', run: session.moveOn };
    return asking ? { label: 'Check', run: session.check } : undefined;
  });
  const ready = $derived(!asking || session.ready);

  const onkeydown = $derived(
    forwardOnEnter(ready && forward?.run, {
      h: session.toggleHelped,
      g: session.toggleGuided,
      u: canUndo && session.undo,
      n: asking && session.giveUp,
      i: canHint && session.hint,
      l: canReread && session.reread,
    }),
  );
</script>

<svelte:window {onkeydown} />

<ActionBar>
  <div class="row tight grow" role="group" aria-label="For the instructor">
    <Tool
      icon={HandHelping}
      title="{holdKey()}+H. The answer is kept, and does not count"
      aria-pressed={session.feedback?.helped ?? (session.helped || hinted)}
      onclick={session.toggleHelped}
    >
      Helped
    </Tool>
    <Tool
      icon={Users}
      title="{holdKey()}+G. Work together: nothing counts until it is switched off"
      aria-pressed={session.latest?.guided}
      onclick={session.toggleGuided}
    >
      Guided
    </Tool>
    <Tool
      icon={BookOpen}
      title="{holdKey()}+L. In the middle of a question, it is help"
      disabled={!canReread}
      onclick={session.reread}
    >
      Lesson
    </Tool>
    <Tool icon={Undo2} title="{holdKey()}+U" disabled={!canUndo} onclick={session.undo}>Undo</Tool>
  </div>
  {#if canHint}<Tool
      icon={Lightbulb}
      title="{holdKey()}+I. The answer then counts as helped"
      onclick={session.hint}
    >
      {hinted ? 'Next hint' : 'Hint'}
    </Tool>{/if}
  {#if asking}<Tool title="{holdKey()}+N" onclick={session.giveUp}>I don’t know</Tool>{/if}
  {#if forward}
    <div class="forward">
      <!-- The second half of a double click would skip the feedback that the first half brought. -->
      <Tool look="primary" disabled={!ready} onclick={({ detail }) => detail < 2 && forward.run()}>
        {forward.label}{#if !asking}<ArrowRight size={20} aria-hidden="true" />{/if}
      </Tool>
    </div>
  {/if}
</ActionBar>
