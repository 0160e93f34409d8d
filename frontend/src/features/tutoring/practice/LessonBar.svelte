<!-- @component Where a lesson has got to, above the practice screen. It gives no reasons: the learner can see it. -->
<script lang="ts">
  import { ArrowRight, Flag } from '@lucide/svelte';
  import { Stage, type Screen } from '../../../api';
  import Button from '../../../ui/Button.svelte';
  import { hotkeys } from '../../../ui/hotkeys';
  import { holdKey } from '../../../ui/keyboard';
  import { activityOf } from '../lessons/steps';
  import LeaveDialog from './LeaveDialog.svelte';
  import { followLesson } from './running.svelte';

  const { learner, screen, onturn }: { learner: string; screen: Screen; onturn: (screen: Screen) => void } =
    $props();
  const lesson = followLesson(
    () => learner,
    (turned) => onturn(turned),
  );
  const { running, next } = $derived(lesson);
  const moveOn = () => lesson.moveOn(screen.step);
  let leaving = $state(false);
</script>

<svelte:window onkeydown={hotkeys({ s: next && moveOn })} />

{#if running && screen.step > 0}
  {const overruns = $derived(running.stepShare === 1 && !!next && screen.stage === Stage.Ask)}
  {const awaited = $derived(!next && !running.timeIsUp ? running.opens : '')}
  <section class="row" aria-label="Lesson">
    <span class="whole">
      <strong>Step {screen.step}</strong>
      {awaited ? '' : `of ${running.steps.length}`}
    </span>
    <span class="track" aria-hidden="true" style:--spent="{100 * running.stepShare}%">
      {#each running.steps as step, i (i)}
        <i class={{ done: i + 1 < screen.step, now: i + 1 === screen.step }} style:flex-grow={step.minutes}
        ></i>
      {/each}
    </span>
    <span class="whole soft">{running.spent} of {running.minutes} min</span>
    <strong class="whole cue" role="status">
      {#if running.timeIsUp}Time is up{:else if overruns}Time to move on{/if}
    </strong>
    {#if next}
      <Button
        look={overruns && !running.timeIsUp ? 'plain' : 'quiet'}
        size="large"
        icon={ArrowRight}
        title="{holdKey()}+S"
        onclick={moveOn}
      >
        <span class="clip next">
          On to {activityOf(next).label.toLowerCase()} <bdi>{next.name}</bdi>
        </span>
      </Button>
    {/if}
    {#if awaited}
      <span class="clip soft">After this: <bdi>{awaited}</bdi></span>
    {:else if !next || running.timeIsUp}
      <Button size="large" icon={Flag} onclick={() => (leaving = true)}>Finish</Button>
    {/if}
  </section>
  {#if leaving}<LeaveDialog {learner} {screen} onclose={() => (leaving = false)} />{/if}
{/if}

<style>
  section {
    gap: var(--space-3);
    min-height: var(--touch);
    padding: 0 var(--space-4) 0 var(--space-6);
    font-size: var(--text-sm);
  }

  .cue {
    flex: 1;
    color: var(--warn);
  }

  .next {
    max-width: 20rem;
    font-size: var(--text-sm);
  }

  .track {
    display: flex;
    flex: 0 1 24rem;
    gap: 3px;
  }

  i {
    height: 0.5rem;
    border: 1px solid var(--line-strong);
    border-radius: 3px;
  }

  .done {
    border-color: var(--accent);
    background: var(--accent);
  }

  .now {
    border-color: var(--accent);
    background: linear-gradient(90deg, var(--accent) var(--spent), var(--accent-wash) var(--spent));
  }
</style>
