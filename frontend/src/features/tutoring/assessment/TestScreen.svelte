<!-- @component A test as the learner sees it: one question at a time, and no word on any answer. -->
<script lang="ts" generics="Screen extends TestView">
  import { Pause } from '@lucide/svelte';
  import type { Snippet } from 'svelte';
  import Button from '../../../ui/Button.svelte';
  import { hotkeys } from '../../../ui/hotkeys';
  import { setMediaPlace } from '../../../ui/media';
  import QuestionView from '../../records/questions/QuestionView.svelte';
  import Stage from '../stage/Stage.svelte';
  import type { Assessment, TestView } from './assessment.svelte';

  interface Props {
    assessment: Assessment<Screen>;
    screen: Screen;
    simulated: boolean;
    progress: Snippet;
    /** What stands above the question, or in its place once there is none. */
    children: Snippet;
  }

  const { assessment, screen, simulated, progress, children }: Props = $props();
  setMediaPlace(() => ({ course: screen.course, dir: screen.dir }));
</script>

<svelte:window onkeydown={hotkeys({ escape: assessment.pause })} />

<header class="row">
  <div class="grow">
    <p class="soft small clip"><bdi>{screen.learner}</bdi>{simulated ? ' (simulated)' : ''}</p>
    <h1 class="clip"><bdi>{screen.title}</bdi></h1>
  </div>
  {#if screen.question}
    <div class="progress stack tight">{@render progress()}</div>
    <Button look="quiet" size="large" icon={Pause} onclick={assessment.pause}>Pause</Button>
  {/if}
</header>
{#key assessment.serial}
  <Stage holds={screen.question ? 'question' : 'message'} problem={assessment.problem}>
    {@render children()}
    {#if screen.question}
      <div class={['question', { paused: assessment.paused }]}>
        <QuestionView question={screen.question} answering={assessment} />
      </div>
    {/if}
  </Stage>
{/key}

<style>
  header {
    gap: var(--space-5);
    min-height: calc(var(--touch) + var(--space-1));
    padding: var(--space-1) var(--space-4) 0 var(--space-6);
  }

  h1 {
    font-size: var(--text-lg);
  }

  .question {
    display: contents;
  }

  /* A pause is no time to think. It is not hidden outright, so that the focus can come back to it. */
  .paused > :global(*) {
    opacity: 0;
  }

  .progress {
    width: 23rem;
  }
</style>
