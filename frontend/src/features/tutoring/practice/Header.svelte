<script lang="ts">
  import { CircleCheck, X } from '@lucide/svelte';
  import { Errand, Status, type Screen } from '../../../api';
  import Badge from '../../../ui/Badge.svelte';
  import Button from '../../../ui/Button.svelte';

  interface Props {
    screen: Screen;
    /** The lesson is on show, or help has been given. */
    aided: boolean;
    simulated: boolean;
    onleave: () => void;
  }

  const { screen, aided, simulated, onleave }: Props = $props();
  const mostSteps = 14;
  const steps = $derived(Math.min(screen.run + screen.left, mostSteps));
</script>

<header class="row">
  <div class="grow">
    <p class="soft small clip"><bdi>{screen.learner}</bdi>{simulated ? ' (simulated)' : ''}</p>
    <h1 class="clip"><bdi>{screen.concept.name}</bdi></h1>
  </div>
  {#if screen.cold && !aided && screen.errand !== Errand.Review && !screen.guided}
    <Badge>Try it without the lesson</Badge>
  {/if}
  {#if screen.guided}
    <Badge tone="warn">Guided: answers are kept, but not counted</Badge>
  {:else if screen.errand === Errand.Review}
    <Badge>Review</Badge>
  {:else if screen.errand === Errand.Repair}
    <Badge>Sorting out a mix-up</Badge>
  {:else if screen.concept.status === Status.Mastered}
    <Badge tone="good" icon={CircleCheck}>Mastered</Badge>
  {:else if screen.concept.moveOn}
    <Badge>More practice</Badge>
  {:else}
    <div class="run" title={screen.needs}>
      <span class="soft small">{screen.run} right in a row</span>
      <span class="steps" role="img" aria-label={screen.needs}>
        {#each { length: steps }, step (step)}
          <i class={{ climbed: step < screen.run }} style:height="{30 + (70 * (step + 1)) / steps}%"></i>
        {/each}
      </span>
    </div>
  {/if}
  <Button look="quiet" size="large" icon={X} onclick={onleave}>Stop</Button>
</header>

<style>
  header {
    gap: var(--space-5);
    padding: var(--space-1) var(--space-4) 0 var(--space-6);
  }

  h1 {
    font-size: var(--text-lg);
  }

  .run {
    display: flex;
    align-items: end;
    gap: var(--space-3);
  }

  .steps {
    display: flex;
    align-items: end;
    gap: 3px;
    height: 1.75rem;
  }

  i {
    width: 0.7rem;
    border: 1px solid var(--line-strong);
    border-radius: 3px;
    transition: background 0.2s;
  }

  .climbed {
    border-color: var(--accent);
    background: var(--accent);
  }
</style>
