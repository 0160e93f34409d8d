<!-- @component The placement test, as the learner sees it. -->
<script lang="ts" module>
  export const keys = {
    'In placement': [
      ['Enter', 'Next question'],
      ['N', 'Not learned yet'],
      ['S', 'The last answer was a slip'],
      ['U', 'Undo the last answer'],
      ['Esc', 'Pause or stop early'],
    ],
  };
</script>

<script lang="ts">
  import { CircleAlert, Eraser, PartyPopper } from '@lucide/svelte';
  import { untrack } from 'svelte';
  import { placements } from '../../../api';
  import { go } from '../../../shell/route.svelte';
  import Button from '../../../ui/Button.svelte';
  import Empty from '../../../ui/Empty.svelte';
  import { hotkeys } from '../../../ui/hotkeys';
  import Meter from '../../../ui/Meter.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import { count } from '../../../ui/text';
  import { Assessment } from '../assessment/assessment.svelte';
  import Footer from '../assessment/Footer.svelte';
  import TestScreen from '../assessment/TestScreen.svelte';
  import HandBack from '../stage/HandBack.svelte';
  import Tool from '../stage/Tool.svelte';

  const { learner, simulated }: { learner: string; simulated: boolean } = $props();
  const assessment = untrack(() => new Assessment(learner, placements));
  const { screen } = $derived(assessment);
  const markSlip = () => assessment.turnTo(() => placements.markSlip(learner, screen?.latest ?? '', true));

  void assessment.resume();
</script>

<svelte:window onkeydown={hotkeys({ s: !!screen?.latest && markSlip })} />

{#if screen}
  {const { asked, atMost, clear, concepts } = $derived(screen.progress)}
  {const showResult = () => go({ screen: 'placed', learner, test: screen.test })}
  <TestScreen {assessment} {screen} {simulated}>
    {#snippet progress()}
      <p class="row small">
        <strong class="grow">Question {asked + 1} of at most {atMost}</strong>
        <span class="soft">{clear} of {concepts} concepts settled</span>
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
  <Footer {assessment} pass="I haven’t learned this yet" canUndo={asked > 0} onresult={showResult}>
    <Tool icon={Eraser} title="Set the last answer aside" disabled={!screen.latest} onclick={markSlip}>
      Last was a slip
    </Tool>
  </Footer>
  {#if assessment.paused}
    <HandBack
      saved={asked > 0 ? `${count(asked, 'answer')} saved.` : 'No answers yet.'}
      end={{
        label: screen.question ? 'Stop early' : 'See the result',
        hint: 'See what is known so far, and keep it or give it up.',
        usual: !screen.question,
      }}
      leave={(stop) => (stop ? showResult() : go({ screen: 'learner', learner, course: screen.course }))}
      onclose={assessment.goOn}
    />
  {/if}
{:else if assessment.problem}
  <Empty icon={CircleAlert} title="Placement cannot go on" text={assessment.problem}>
    <Button onclick={() => go({ screen: 'learner', learner })}>Back</Button>
  </Empty>
{/if}
