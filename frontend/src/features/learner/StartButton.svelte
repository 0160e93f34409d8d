<!-- @component The one button that resumes a learner's open session, or starts the next one. -->
<script lang="ts">
  import { Play, StepForward } from '@lucide/svelte';
  import type { Card } from '../../api';
  import { go, startPractice } from '../../shell/route.svelte';
  import Button from '../../ui/Button.svelte';
  import { hotkeys } from '../../ui/hotkeys';
  import StartVisit from '../visit/StartVisit.svelte';

  interface Props {
    card: Card;
    main?: boolean;
    /** Whether a new session is to be a therapy visit. By default it is if there are programs in hand. */
    therapy?: boolean;
  }

  const {
    card,
    main = false,
    therapy = card.inHand > 0 || (card.programs > 0 && !card.next),
  }: Props = $props();
  const resumes = $derived(card.inVisit || card.placing || !!card.open);
  const isVisit = $derived(resumes ? card.inVisit : therapy);
  const screen = $derived(isVisit ? 'visit' : card.placing ? 'placement' : 'practice');
  const words = $derived([resumes ? 'Resume' : 'Start', screen]);
  let choosing = $state(false);

  function start() {
    if (resumes) go({ screen, learner: card.id });
    else if (isVisit) choosing = true;
    else if (card.next) startPractice(card.id, card.next);
  }
</script>

<svelte:window onkeydown={main ? hotkeys({ p: start }) : undefined} />

{#if resumes || isVisit || card.next}
  <Button
    look={main || resumes ? 'primary' : 'plain'}
    icon={resumes ? StepForward : Play}
    aria-label="{words.join(' ')} with {card.name}"
    onclick={start}
  >
    {main ? words.join(' ') : words[0]}
  </Button>
{/if}
{#if choosing}<StartVisit learner={card.id} onclose={() => (choosing = false)} />{/if}
