<!-- @component What the learner sees. It has no navigation, and names no other learner. -->
<script lang="ts" module>
  import { explanationKeys } from '../../modelling/misconceptions/keys';
  import { answerKeys } from '../../records/questions/problemTypes';

  export const keys = {
    'In practice': [
      ...answerKeys,
      ['Enter', 'Check, or go on'],
      ['N', 'I don’t know'],
      ['I', 'A hint'],
      ['L', 'See the lesson again'],
      ['H', 'Helped'],
      ['G', 'Guided practice'],
      ['U', 'Undo the last answer'],
      ['S', 'On to the lesson’s next step'],
      ['1 2 3', 'Your own question: right, wrong, no answer'],
      ['Esc', 'Pause or finish'],
    ],
    ...explanationKeys,
  };
</script>

<script lang="ts">
  import { CircleAlert } from '@lucide/svelte';
  import { untrack } from 'svelte';
  import { Outcome } from '../../../api';
  import { go } from '../../../shell/route.svelte';
  import Button from '../../../ui/Button.svelte';
  import Empty from '../../../ui/Empty.svelte';
  import { hotkeys } from '../../../ui/hotkeys';
  import { setMediaPlace } from '../../../ui/media';
  import Lessons from '../../courses/content/Lessons.svelte';
  import Explain from '../../modelling/misconceptions/Explain.svelte';
  import QuestionView from '../../records/questions/QuestionView.svelte';
  import Stage from '../stage/Stage.svelte';
  import Crossroads from './Crossroads.svelte';
  import Footer from './Footer.svelte';
  import Header from './Header.svelte';
  import LeaveDialog from './LeaveDialog.svelte';
  import LessonBar from './LessonBar.svelte';
  import { Session } from './session.svelte';

  const { learner, simulated }: { learner: string; simulated: boolean } = $props();
  const session = new Session(untrack(() => learner));
  const { screen, latest } = $derived(session);
  const task = $derived(screen?.question ? 'question' : 'message');
  let leaving = $state(false);
  const leave = () => (leaving = true);

  setMediaPlace(() => ({ course: screen?.concept.course ?? '', dir: screen?.dir ?? '' }));
  void session.resume();
</script>

<svelte:window onkeydown={hotkeys({ escape: latest && leave })} />

{#if screen && latest}
  <Header screen={latest} aided={session.reading || session.helped} {simulated} onleave={leave} />
  <LessonBar {learner} screen={latest} onturn={session.show} />
  {#key `${session.serial} ${session.reading}`}
    <Stage holds={session.reading ? 'lesson' : task} problem={session.problem}>
      {#if session.reading}
        <Lessons lessons={screen.lessons} />
      {:else if screen.question}
        <QuestionView question={screen.question} answering={session} onrevise={session.revise} />
        {#if session.reply}
          {const { trial, feedback, askWhy } = $derived(session.reply)}
          <Explain {learner} {trial} correct={feedback.outcome === Outcome.Correct} {askWhy} />
        {/if}
      {:else}
        <Crossroads {learner} {screen} {session} onleave={leave} />
      {/if}
    </Stage>
  {/key}
  <Footer {screen} {session} />
  {#if leaving}<LeaveDialog {learner} screen={latest} onclose={() => (leaving = false)} />{/if}
{:else if session.problem}
  <Empty icon={CircleAlert} title="Practice cannot go on" text={session.problem}>
    <Button onclick={() => go({ screen: 'learner', learner })}>Back</Button>
  </Empty>
{/if}
