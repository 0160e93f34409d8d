<!-- @component A section exam, as the learner sees it. Its clock runs while a question is on screen. -->
<script lang="ts">
  import { CircleAlert, Hourglass, PartyPopper } from '@lucide/svelte';
  import { untrack } from 'svelte';
  import { exams, type ExamScreen } from '../../api/goals';
  import { go } from '../../shell/route.svelte';
  import Button from '../../ui/Button.svelte';
  import Empty from '../../ui/Empty.svelte';
  import Markdown from '../../ui/Markdown.svelte';
  import Meter from '../../ui/Meter.svelte';
  import Notice from '../../ui/Notice.svelte';
  import { count } from '../../ui/text';
  import { attempt } from '../../ui/toasts.svelte';
  import { Answering } from '../placement/answering.svelte';
  import Footer from '../placement/Footer.svelte';
  import TestScreen from '../placement/TestScreen.svelte';
  import { countSeconds, timeLeft } from './clock';
  import { handIn } from './ending';
  import PauseDialog from './PauseDialog.svelte';

  const { learner, simulated }: { learner: string; simulated: boolean } = $props();
  const sitting = new Answering(
    untrack(() => learner),
    {
      ...exams,
      answer: (id, response) => exams.answer(id, response, clock),
      undo: (id) => exams.undo(id, clock),
    },
  );
  const { screen } = $derived(sitting);
  let clock: number = $derived(screen?.clock ?? 0);
  let pausing = $state(false);
  let overtime = 0;

  /** When time runs out, a click meant for Next would land here and show the learner the records. */
  function showResult({ exam, timeIsUp }: ExamScreen) {
    if (!timeIsUp || overtime > 1.5) attempt(() => handIn(learner, exam));
  }

  $effect(() =>
    countSeconds((seconds) => {
      if (screen?.timeIsUp) overtime += seconds;
      if (!screen?.question) return;
      clock += seconds;
      if (screen.limit > 0 && clock >= screen.limit) void sitting.turn((id) => exams.spend(id, clock));
    }),
  );
  void sitting.resume();
</script>

{#if screen}
  {const { answered, total, limit, timeIsUp } = $derived(screen)}
  <TestScreen {sitting} {screen} {simulated} onpause={() => (pausing = true)}>
    {#snippet progress()}
      <p class="row small">
        <strong class="grow">Question {answered + 1} of {total}</strong>
        {#if limit > 0}<span class="soft" role="timer">{timeLeft(limit - clock)}</span>{/if}
      </p>
      <Meter value={answered} of={total} />
    {/snippet}
    {#if !screen.question}
      <Empty
        icon={timeIsUp ? Hourglass : PartyPopper}
        title={timeIsUp ? 'Time is up. Thank you!' : 'That’s all. Thank you!'}
        text="You answered {answered} of {count(total, 'question')}. Time to hand back."
      />
    {:else if answered === 0}
      <Notice>
        {#if screen.instructions}
          <Markdown text={screen.instructions} />
        {:else}
          Do these on your own. You will find out how you did at the end.
        {/if}
      </Notice>
    {/if}
  </TestScreen>
  <Footer
    {sitting}
    pass="I don’t know"
    canUndo={answered > 0 && !timeIsUp}
    onresult={() => showResult(screen)}
  />
  {#if pausing}<PauseDialog {learner} {screen} {clock} onclose={() => (pausing = false)} />{/if}
{:else if sitting.problem}
  <Empty icon={CircleAlert} title="The exam cannot go on" text={sitting.problem}>
    <Button onclick={() => go({ screen: 'learner', learner, tab: 'goals' })}>Back</Button>
  </Empty>
{/if}
