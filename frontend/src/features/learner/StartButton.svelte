<!-- @component The one button that resumes a learner's open session, or starts the next one. -->
<script lang="ts">
  import { Play, StepForward } from '@lucide/svelte';
  import type { Card } from '../../api';
  import { go, startPractice } from '../../shell/route.svelte';
  import Button from '../../ui/Button.svelte';
  import { hotkeys } from '../../ui/hotkeys';

  const { card, main = false }: { card: Card; main?: boolean } = $props();
  const verb = $derived(card.open ? 'Resume' : 'Start');

  function start() {
    if (card.open) go({ screen: 'practice', learner: card.id });
    else if (card.next) startPractice(card.id, card.next);
  }
</script>

<svelte:window onkeydown={main ? hotkeys({ p: start }) : undefined} />

{#if card.open ?? card.next}
  <Button
    look={main || card.open ? 'primary' : 'plain'}
    icon={card.open ? StepForward : Play}
    aria-label="{verb} practice with {card.name}"
    onclick={start}
  >
    {verb}{main ? ' practice' : ''}
  </Button>
{/if}
