<!-- @component On a learner's page: start a placement on one course, go on with it, or look at it again. -->
<script lang="ts">
  import { Compass, StepForward } from '@lucide/svelte';
  import { placements, query } from '../../../api';
  import { go } from '../../../shell/route.svelte';
  import Button from '../../../ui/Button.svelte';
  import { hotkeys } from '../../../ui/hotkeys';
  import { count, dayName } from '../../../ui/text';
  import StartPlacement from './StartPlacement.svelte';

  const { learner, course }: { learner: string; course: string } = $props();
  const found = query(() => placements.offer(learner, course));
  const offer = $derived(found.value);
  let starting = $state(false);
  const start = () => (starting = true);
</script>

<svelte:window
  onkeydown={hotkeys({ l: !!offer?.choices.length && offer.latest?.accepted !== false && start })}
/>

{#if offer && (offer.latest || offer.choices.length > 0)}
  {const { latest } = $derived(offer)}
  {const show = () => latest && go({ screen: 'placed', learner, test: latest.test })}
  <section class={['stack tight', offer.suggested || latest?.accepted === false ? 'called' : 'last']}>
    <h2 class="eyebrow">Placement</h2>
    {#if latest && !latest.accepted}
      <p class="small">Not yet accepted: {count(latest.asked, 'answer')} so far.</p>
      <Button icon={StepForward} onclick={() => go({ screen: 'placement', learner })}>Go on</Button>
      <button type="button" class="link small" onclick={show}>See the result so far</button>
    {:else if offer.suggested}
      <p class="small">Knows some of this already? A short test fills in the map.</p>
      <Button icon={Compass} onclick={start}>Start placement</Button>
    {:else}
      <div class="row small wrap">
        {#if latest}<button type="button" class="link" onclick={show}>
            Result of {dayName(latest.day)}
          </button>{/if}
        {#if offer.choices.length > 0}
          <button type="button" class="link" onclick={start}>
            {latest ? 'Place again' : 'Start placement'}
          </button>
        {/if}
      </div>
    {/if}
  </section>
  {#if starting}<StartPlacement {learner} {offer} onclose={() => (starting = false)} />{/if}
{/if}

<style>
  .last {
    order: 1;
  }

  .called {
    gap: var(--space-2);
    padding: var(--space-3);
    border-radius: var(--radius-lg);
    background: var(--accent-wash);
  }
</style>
