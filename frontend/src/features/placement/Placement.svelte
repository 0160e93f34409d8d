<!-- @component The placement test, as the learner sees it. -->
<script lang="ts">
  import { CircleAlert, Eraser, PartyPopper } from '@lucide/svelte';
  import { untrack } from 'svelte';
  import { placements } from '../../api/placement';
  import { go } from '../../shell/route.svelte';
  import Button from '../../ui/Button.svelte';
  import Empty from '../../ui/Empty.svelte';
  import { hotkeys } from '../../ui/hotkeys';
  import Meter from '../../ui/Meter.svelte';
  import Notice from '../../ui/Notice.svelte';
  import { count } from '../../ui/text';
  import { Answering } from './answering.svelte';
  import Footer, { onmousedown } from './Footer.svelte';
  import PauseDialog from './PauseDialog.svelte';
  import TestScreen from './TestScreen.svelte';

  const { learner, simulated }: { learner: string; simulated: boolean } = $props();
  const sitting = untrack(() => new Answering(learner, placements));
  const { screen } = $derived(sitting);
  let pausing = $state(false);
  const markSlip = () => sitting.turn((id) => placements.markSlip(id, screen?.latest ?? '', true));

  void sitting.resume();
</script>

<svelte:window onkeydown={hotkeys({ s: !!screen?.latest && markSlip })} />

{#if screen}
  {const { asked, atMost, clear, concepts } = $derived(screen.progress)}
  <TestScreen {sitting} {screen} {simulated} onpause={() => (pausing = true)}>
    {#snippet progress()}
      <p class="row small">
        <strong class="grow">Question {asked + 1} of at most {atMost}</strong>
        <span class="soft">{clear} of {concepts} topics clear</span>
      </p>
      <Meter value={asked} of={atMost} />
    {/snippet}
    {#if !screen.question}
      <Empty
        icon={PartyPopper}
        title="That’s all. Thank you!"
        text="You answered {count(asked, 'question')}. Time to hand back."
      />
    {:else if asked === 0}
      <Notice>
        This finds the right place for you to start. Some questions will be new to you. When one is, say so:
        that helps more than a guess.
      </Notice>
    {/if}
  </TestScreen>
  <Footer
    {sitting}
    pass="I haven’t learned this yet"
    canUndo={asked > 0}
    onresult={() => go({ screen: 'placed', learner, test: screen.test })}
  >
    <Button
      look="quiet"
      size="large"
      icon={Eraser}
      title="Set the last answer aside"
      disabled={!screen.latest}
      {onmousedown}
      onclick={markSlip}
    >
      Last was a slip
    </Button>
  </Footer>
  {#if pausing}<PauseDialog {learner} {screen} onclose={() => (pausing = false)} />{/if}
{:else if sitting.problem}
  <Empty icon={CircleAlert} title="Placement cannot go on" text={sitting.problem}>
    <Button onclick={() => go({ screen: 'learner', learner })}>Back</Button>
  </Empty>
{/if}
