<script lang="ts">
  import type { Card } from '../../../api';
  import { Need } from '../../../api/go/progress';
  import { go } from '../../../shell/route.svelte';
  import Meter from '../../../ui/Meter.svelte';
  import { count, initials } from '../../../ui/text';
  import Flags from '../learner/Flags.svelte';
  import StartButton from '../learner/StartButton.svelte';
  import GoalLine from './GoalLine.svelte';

  const { card }: { card: Card } = $props();
  const paused = $derived(card.leftOver && card.hasLesson ? undefined : card.open);
  const upNext = $derived(paused ?? card.next);
  const undated = $derived(card.trials ? count(card.trials, 'undated trial') : 'No sessions yet');
  const test = $derived(card.inExam ? 'an exam' : 'placement');
</script>

<li>
  <button type="button" class="who row" onclick={() => go({ screen: 'learner', learner: card.id })}>
    <span class="avatar" aria-hidden="true">{initials(card.name)}</span>
    <span class="grow">
      <strong><bdi>{card.name}</bdi></strong>
      <span class="soft small clip">
        {card.lastSeen ? `Last seen ${card.lastSeen}` : undated}
      </span>
    </span>
  </button>

  <div class="progress stack tight small">
    {#if card.inVisit || card.placing || card.inExam}
      <span>In the middle of {card.inVisit ? 'a visit' : test}</span>
    {:else if card.inHand > 0 && !paused}
      <span>{count(card.inHand, 'program')} in hand</span>
    {:else if upNext}
      <span class="clip" title={upNext.name}>
        <span class="soft">{paused ? 'Paused on' : 'Next:'}</span> <bdi>{upNext.name}</bdi>
      </span>
    {:else if card.concepts > 0 && card.mastered === card.concepts}
      <span>Everything is mastered</span>
    {/if}
    {#if card.concepts > 0}
      <Meter value={card.mastered} partial={card.started} of={card.concepts} />
      <div class="row">
        <span class="soft clip grow">{card.courses.join(', ')}</span>
        <span><strong>{card.mastered}</strong> of {card.concepts} <span class="unseen">mastered</span></span>
      </div>
    {:else}
      <span class="soft">Not on a course yet</span>
    {/if}
  </div>

  <div>
    <Flags {card} need={Need.Due} /><Flags {card} need={Need.Aside} />{#if card.hasGoal}<GoalLine
        learner={card.id}
      />{/if}
  </div>
  <div><Flags {card} need={Need.Stuck} /></div>
  <div><Flags {card} need={Need.Decision} /></div>

  <div class="start">
    {#if !card.archived}<StartButton {card} />{/if}
  </div>
</li>

<style>
  li {
    display: grid;
    grid-template-columns: var(--columns);
    align-items: center;
    gap: var(--space-4);
    min-height: 4.5rem;
    padding: var(--space-2) var(--space-4);
    border-top: 1px solid var(--line);
  }

  .who {
    gap: var(--space-3);
    border-radius: var(--radius);
  }

  .who .clip {
    display: block;
  }

  /* Never cut short, since two names may differ only at the end. */
  .who strong {
    display: block;
    overflow-wrap: anywhere;
    font-size: var(--text-lg);
    line-height: 1.3;
  }

  .who:hover strong {
    color: var(--accent);
    text-decoration: underline;
  }

  .avatar {
    display: grid;
    flex: none;
    place-items: center;
    width: 2.5rem;
    height: 2.5rem;
    border-radius: 50%;
    background: var(--accent-wash);
    color: var(--accent-strong);
    font-weight: 700;
  }

  .progress {
    padding-right: var(--space-4);
  }

  .start {
    display: grid;
  }
</style>
