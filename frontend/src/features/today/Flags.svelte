<!-- @component One kind of thing that a learner needs, each leading to where it is dealt with. -->
<script lang="ts">
  import { Clock, Scale, TriangleAlert } from '@lucide/svelte';
  import type { Card } from '../../api';
  import { Need } from '../../api/lessons';
  import { openFlag } from '../learner/flags';

  const { card, need }: { card: Card; need: Need } = $props();
  const icons = {
    [Need.Due]: Clock,
    [Need.Stuck]: TriangleAlert,
    [Need.Decision]: Scale,
    [Need.Aside]: undefined,
  };
  const Icon = $derived(icons[need]);
</script>

{#each card.flags.filter((flag) => flag.need === need) as flag (flag.text)}
  <button type="button" class={['small', need]} onclick={() => openFlag(card.id, flag)}>
    {#if Icon}<Icon size={14} aria-hidden="true" />{/if}<span dir="auto">{flag.text}</span>
  </button>
{/each}

<style>
  button {
    display: flex;
    gap: 0.4rem;
    min-height: 1.5rem;
    padding-block: 0.2rem;
    font-weight: 600;
    line-height: 1.25;
  }

  button :global(svg) {
    margin-top: 0.1rem;
  }

  button:hover {
    text-decoration: underline;
  }

  span {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }

  .due {
    color: var(--accent-strong);
  }

  .stuck {
    color: var(--warn);
  }

  .aside {
    color: var(--ink-soft);
    font-weight: 400;
  }
</style>
