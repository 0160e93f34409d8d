<!-- @component The test, as the learner sees it: one question at a time, and no word on any answer. -->
<script lang="ts">
  import { CircleAlert, PartyPopper, Pause } from '@lucide/svelte';
  import { untrack } from 'svelte';
  import { go } from '../../shell/route.svelte';
  import Button from '../../ui/Button.svelte';
  import Empty from '../../ui/Empty.svelte';
  import { hotkeys } from '../../ui/hotkeys';
  import { setMediaPlace } from '../../ui/media';
  import Meter from '../../ui/Meter.svelte';
  import Notice from '../../ui/Notice.svelte';
  import { count } from '../../ui/text';
  import QuestionView from '../practice/QuestionView.svelte';
  import Stage from '../practice/Stage.svelte';
  import Footer from './Footer.svelte';
  import PauseDialog from './PauseDialog.svelte';
  import { Sitting } from './sitting.svelte';

  const { learner, simulated }: { learner: string; simulated: boolean } = $props();
  const sitting = new Sitting(untrack(() => learner));
  const { screen } = $derived(sitting);
  let pausing = $state(false);
  const pause = () => (pausing = true);

  setMediaPlace(() => ({ course: screen?.course ?? '', dir: screen?.dir ?? '' }));
  void sitting.resume();
</script>

<svelte:window onkeydown={hotkeys({ escape: screen && pause })} />

{#if screen}
  {const { asked, atMost, clear, concepts } = $derived(screen.progress)}
  <header>
    <div class="grow">
      <p class="soft small clip"><bdi>{screen.learner}</bdi>{simulated ? ' (simulated)' : ''}</p>
      <h1 class="clip"><bdi>{screen.title}</bdi></h1>
    </div>
    {#if screen.question}
      <div class="progress stack tight">
        <p class="row small">
          <strong class="grow">Question {asked + 1} of at most {atMost}</strong>
          <span class="soft">{clear} of {concepts} topics clear</span>
        </p>
        <Meter value={asked} of={atMost} />
      </div>
      <Button look="quiet" size="large" icon={Pause} onclick={pause}>Pause</Button>
    {/if}
  </header>
  {#key screen.turn}
    <Stage>
      <div class={['column stack loose', { high: screen.question }]}>
        {#if screen.question}
          {#if asked === 0}
            <Notice>
              This finds the right place for you to start. Some questions will be new to you. When one is, say
              so: that helps more than a guess.
            </Notice>
          {/if}
          <QuestionView
            question={screen.question}
            feedback={undefined}
            refused={sitting.refused}
            read={sitting.read}
            bind:picks={sitting.picks}
            bind:text={sitting.text}
          />
        {:else}
          <Empty
            icon={PartyPopper}
            title="That’s all. Thank you!"
            text="You answered {count(asked, 'question')}. Time to hand back."
          />
        {/if}
      </div>
    </Stage>
  {/key}
  {#if sitting.problem}<div class="column problem"><Notice tone="bad">{sitting.problem}</Notice></div>{/if}
  <Footer {screen} {sitting} onresult={() => go({ screen: 'placed', learner, test: screen.test })} />
  {#if pausing}<PauseDialog {learner} {screen} onclose={() => (pausing = false)} />{/if}
{:else if sitting.problem}
  <Empty icon={CircleAlert} title="Placement cannot go on" text={sitting.problem}>
    <Button onclick={() => go({ screen: 'learner', learner })}>Back</Button>
  </Empty>
{/if}

<style>
  header {
    display: flex;
    align-items: center;
    gap: var(--space-5);
    min-height: calc(var(--touch) + var(--space-1));
    padding: var(--space-1) var(--space-4) 0 var(--space-6);
  }

  h1 {
    font-size: var(--text-lg);
  }

  .progress {
    width: 23rem;
  }

  .column {
    width: min(52rem, 100%);
    margin: auto;
    padding: var(--space-4) var(--space-5);
  }

  .high {
    margin-top: clamp(0rem, 20vh - 6rem, 8rem);
  }

  .problem {
    padding-block: 0 var(--space-3);
  }
</style>
