<!-- @component A section exam, as the learner sees it. Its clock runs while a question is on screen. -->
<script lang="ts" module>
  export const keys = {
    'In an exam': [
      ['Enter', 'Next question'],
      ['S', 'Skip it for now'],
      ['N', 'I don’t know'],
      ['U', 'Undo the last answer'],
      ['Esc', 'Pause or hand in'],
      ['R', 'On its result: reopen'],
    ],
  };
</script>

<script lang="ts">
  import { CircleAlert, Hourglass, PartyPopper, SkipForward } from '@lucide/svelte';
  import { untrack } from 'svelte';
  import { exams } from '../../../api';
  import type { Screen as ExamScreen } from '../../../api/go/exams';
  import { go } from '../../../shell/route.svelte';
  import { status } from '../../../shell/status.svelte';
  import Button from '../../../ui/Button.svelte';
  import Empty from '../../../ui/Empty.svelte';
  import { hotkeys } from '../../../ui/hotkeys';
  import Markdown from '../../../ui/Markdown.svelte';
  import Meter from '../../../ui/Meter.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import { count } from '../../../ui/text';
  import { attempt } from '../../../ui/toasts.svelte';
  import { Assessment } from '../assessment/assessment.svelte';
  import Footer from '../assessment/Footer.svelte';
  import TestScreen from '../assessment/TestScreen.svelte';
  import HandBack from '../stage/HandBack.svelte';
  import Tool from '../stage/Tool.svelte';
  import { countSeconds, timeLeft } from './clock';
  import { handIn } from './ending';

  const { learner, simulated }: { learner: string; simulated: boolean } = $props();
  const assessment = new Assessment(
    untrack(() => learner),
    {
      ...exams,
      answer: (id, response) => exams.answer(id, response, clock),
      undo: (id) => exams.undo(id, clock),
    },
  );
  const { screen } = $derived(assessment);
  /** The seconds that a screen has been shown for. Go's clock takes them in with the next screen. */
  let shown = $state.raw<{ screen: ExamScreen; seconds: number }>();
  const seconds: number = $derived(shown && shown.screen === screen ? shown.seconds : 0);
  const clock: number = $derived((screen?.clock ?? 0) + seconds);
  const locked = $derived(!!status.current?.asleep && !simulated);
  let overtime = 0;

  const canSkip = $derived(!!screen?.question && screen.total - screen.answered > 1);
  const skip = () => assessment.onceRead(() => exams.skip(learner, assessment.turn, clock));

  async function leave({ exam }: ExamScreen, ending: boolean) {
    await exams.spend(learner, clock);
    if (ending) await handIn(learner, exam);
    else go({ screen: 'learner', learner, tab: 'goals' });
  }

  /** When time runs out, a click meant for Next would land here and show the learner the records. */
  function showResult({ exam, timeIsUp }: ExamScreen) {
    if (!timeIsUp || overtime > 1.5) attempt(() => handIn(learner, exam));
  }

  $effect(() =>
    countSeconds((passed) => {
      if (screen?.timeIsUp) overtime += passed;
      if (!screen?.question || assessment.paused || locked) return;
      shown = { screen, seconds: seconds + passed };
      if (screen.limit > 0 && clock >= screen.limit)
        void assessment.turnTo(() => exams.spend(learner, clock));
    }),
  );
  void assessment.resume();
</script>

<svelte:window onkeydown={hotkeys({ s: canSkip && skip })} />

{#if screen}
  {const { number, answered, total, limit, timeIsUp } = $derived(screen)}
  <TestScreen {assessment} {screen} {simulated}>
    {#snippet progress()}
      <p class="row small">
        <strong class="grow">Question {number} of {total}{screen.skipped ? ', skipped earlier' : ''}</strong>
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
    {:else if answered === 0 && number === 1}
      <Notice>
        {#if screen.instructions}
          <Markdown text={screen.instructions} />
        {:else}
          Do these on your own. If you skip one, it comes back after the others. You will find out how you did
          at the end.
        {/if}
      </Notice>
    {/if}
  </TestScreen>
  <Footer
    {assessment}
    pass="I don’t know"
    canUndo={answered > 0 && !timeIsUp}
    onresult={() => showResult(screen)}
  >
    {#snippet beside()}
      <Tool icon={SkipForward} disabled={!canSkip} onclick={skip}>Skip for now</Tool>
    {/snippet}
  </Footer>
  {#if assessment.paused}
    <HandBack
      saved="{answered} of {count(total, 'answer')} saved.{limit > 0 ? ' A pause stops the clock.' : ''}"
      end={{
        label: 'Hand it in now',
        hint: 'A question with no answer earns nothing.',
        usual: !screen.question,
      }}
      leave={(ending) => leave(screen, ending)}
      onclose={assessment.goOn}
    />
  {/if}
{:else if assessment.problem}
  <Empty icon={CircleAlert} title="The exam cannot go on" text={assessment.problem}>
    <Button onclick={() => go({ screen: 'learner', learner, tab: 'goals' })}>Back</Button>
  </Empty>
{/if}
