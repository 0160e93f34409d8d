<!-- @component The way on from a step that is over: the next step, or the end of the lesson. -->
<script lang="ts">
  import { Stage, type Screen } from '../../../api';
  import Button from '../../../ui/Button.svelte';
  import { activityOf } from '../lessons/steps';
  import { followLesson } from './running.svelte';

  interface Props {
    learner: string;
    screen: Screen;
    onturn: (screen: Screen) => void;
    onleave: () => void;
  }

  const { learner, screen, onturn, onleave }: Props = $props();
  const lesson = followLesson(
    () => learner,
    (turned) => onturn(turned),
  );
  const { running, next } = $derived(lesson);
  const look = $derived(
    screen.stage === Stage.Done || screen.stage === Stage.Exhausted ? 'primary' : 'plain',
  );
  const focus = (button: HTMLElement) => {
    if (screen.stage === Stage.Done) button.focus();
  };
</script>

{#if next && !running?.timeIsUp}
  <Button {look} size="large" onclick={() => lesson.moveOn(screen.step)} {@attach focus}>
    Next: {activityOf(next).label.toLowerCase()} <bdi>{next.name}</bdi>
  </Button>
{:else if running}
  <Button {look} size="large" onclick={onleave} {@attach focus}>Finish the lesson</Button>
{/if}
