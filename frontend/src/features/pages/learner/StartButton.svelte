<!-- @component The one button that resumes a learner's open session, or starts the next one. -->
<script lang="ts">
  import { Play, StepForward } from '@lucide/svelte';
  import { lessons, type Card } from '../../../api';
  import { go } from '../../../shell/route.svelte';
  import Button from '../../../ui/Button.svelte';
  import { hotkeys } from '../../../ui/hotkeys';
  import { attempt } from '../../../ui/toasts.svelte';
  import StartVisit from '../../therapy/visit/StartVisit.svelte';

  interface Props {
    card: Card;
    main?: boolean;
    /** The plan is on show, so a paused test does not stand in the way of starting it. */
    planning?: boolean;
    /** Whether a new session is to be a therapy visit. By default it is if there are programs in hand. */
    therapy?: boolean;
  }

  const {
    card,
    main = false,
    planning = false,
    therapy = card.inHand > 0 || (card.programs > 0 && !card.hasLesson),
  }: Props = $props();
  let choosing = $state(false);

  const open = $derived.by(() => {
    if (card.inVisit) return 'visit';
    if (planning && card.hasLesson && (card.inExam || card.placing)) return undefined;
    if (card.inExam) return 'exam';
    if (card.placing) return 'placement';
    // Practice that was left on an earlier day gives way to today's plan.
    return card.open && !(card.leftOver && card.hasLesson) ? 'practice' : undefined;
  });
  const words = $derived(
    open
      ? ['Resume', open === 'practice' && card.inLesson ? 'lesson' : open]
      : ['Start', therapy ? 'visit' : 'lesson'],
  );

  function start() {
    const learner = card.id;
    const teach = () => attempt(() => lessons.start(learner).then(() => go({ screen: 'practice', learner })));
    // Other work may have come since the lesson was paused.
    if (open === 'practice' && card.inLesson && !card.leftOver) teach();
    else if (open) go({ screen: open, learner });
    else if (therapy) choosing = true;
    else if (card.hasLesson) teach();
  }
</script>

<svelte:window onkeydown={main ? hotkeys({ p: start }) : undefined} />

{#if open || therapy || card.hasLesson}
  <Button
    look={main || open ? 'primary' : 'plain'}
    icon={open ? StepForward : Play}
    aria-label="{words.join(' ')} with {card.name}"
    onclick={start}
  >
    {main ? words.join(' ') : words[0]}
  </Button>
{/if}
{#if choosing}<StartVisit learner={card.id} onclose={() => (choosing = false)} />{/if}
