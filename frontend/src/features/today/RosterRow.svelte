<script lang="ts">
  import { TriangleAlert } from '@lucide/svelte';
  import type { Card } from '../../api';
  import { go, openConcept } from '../../shell/route.svelte';
  import Badge from '../../ui/Badge.svelte';
  import Meter from '../../ui/Meter.svelte';
  import { count, initials } from '../../ui/text';
  import StartButton from '../learner/StartButton.svelte';

  const { card }: { card: Card } = $props();
  const upNext = $derived(card.open ?? card.next);
</script>

<li>
  <button type="button" class="who" onclick={() => go({ screen: 'learner', learner: card.id })}>
    <span class="avatar" aria-hidden="true">{initials(card.name)}</span>
    <span class="grow">
      <strong class="clip"><bdi>{card.name}</bdi></strong>
      <span class="soft small clip">
        {card.lastSeen
          ? `Last seen ${card.lastSeen}`
          : card.trials
            ? count(card.trials, 'undated trial')
            : 'No sessions yet'}
      </span>
    </span>
  </button>

  <div class="stack tight">
    {#if card.concepts > 0}
      <div class="row small">
        <span class="soft clip grow">{card.courses.join(', ')}</span>
        <span><strong>{card.mastered}</strong> of {card.concepts} <span class="unseen">mastered</span></span>
      </div>
      <Meter value={card.mastered} partial={card.started} of={card.concepts} />
    {:else}
      <span class="soft small">Not on a course yet</span>
    {/if}
  </div>

  <div class="stack tight">
    {#if card.inVisit}
      <span>In the middle of a visit</span>
    {:else if card.placing}
      <span>In the middle of placement</span>
    {:else if card.inHand > 0 && !card.open}
      <span>{count(card.inHand, 'program')} in hand</span>
    {:else if upNext}
      <span class="clip">
        <span class="soft">{card.open ? 'Paused on' : 'Next:'}</span> <bdi>{upNext.name}</bdi>
      </span>
    {:else if card.concepts > 0 && card.mastered === card.concepts}
      <span>Everything is mastered</span>
    {/if}
    {#if card.flags.length > 0}
      <div class="row tight wrap">
        {#each card.flags as { text, urgent, concept } (text)}
          {#snippet badge()}
            <Badge tone={urgent ? 'warn' : 'neutral'} icon={urgent ? TriangleAlert : undefined}>{text}</Badge>
          {/snippet}
          {#if concept}
            <button type="button" class="flag" onclick={() => openConcept(card.id, concept)}>
              {@render badge()}
            </button>
          {:else}
            {@render badge()}
          {/if}
        {/each}
      </div>
    {/if}
  </div>

  <div class="start">
    {#if !card.archived}<StartButton {card} />{/if}
  </div>
</li>

<style>
  li {
    display: grid;
    grid-template-columns: minmax(0, 3fr) minmax(0, 3fr) minmax(0, 4fr) 7.5rem;
    align-items: center;
    gap: var(--space-6);
    min-height: 5rem;
    padding: var(--space-3) var(--space-5) var(--space-3) var(--space-4);
  }

  li:not(:first-child) {
    border-top: 1px solid var(--line);
  }

  .who {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    border-radius: var(--radius);
  }

  .who .clip {
    display: block;
  }

  .who strong {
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
    width: 2.75rem;
    height: 2.75rem;
    border-radius: 50%;
    background: var(--accent-wash);
    color: var(--accent-strong);
    font-weight: 700;
  }

  .flag {
    max-width: 100%;
    border-radius: 1rem;
  }

  .start {
    display: grid;
  }
</style>
