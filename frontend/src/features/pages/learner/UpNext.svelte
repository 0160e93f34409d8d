<script lang="ts">
  import { Play } from '@lucide/svelte';
  import type { Card, Concept } from '../../../api';
  import { Need } from '../../../api/go/progress';
  import { openConcept, startPractice } from '../../../shell/route.svelte';
  import Button from '../../../ui/Button.svelte';
  import PlacementOffer from '../../tutoring/placement/PlacementOffer.svelte';
  import Flags from './Flags.svelte';

  interface Props {
    card: Card;
    next: Concept[];
    whyNothing: string;
    course: string;
    retired: string[];
  }

  const { card, next, whyNothing, course, retired }: Props = $props();
</script>

<PlacementOffer learner={card.id} {course} />
{#if card.flags.length > 0}
  <section>
    <h2 class="eyebrow">Worth a look</h2>
    {#each [Need.Stuck, Need.Due, Need.Decision, Need.Aside] as need (need)}<Flags {card} {need} />{/each}
  </section>
{/if}
<section class="stack">
  <h2 class="eyebrow">Ready to learn</h2>
  <ul role="list" class="stack" aria-label="Ready to learn">
    {#each next as concept (`${concept.course}:${concept.id}`)}
      <li class="card row">
        <div class="grow">
          <button type="button" class="link" dir="auto" onclick={() => openConcept(card.id, concept)}>
            {concept.name}
          </button>
          <p class="soft small">{concept.summary}</p>
        </div>
        <Button
          icon={Play}
          aria-label="Practise {concept.name}"
          onclick={() => startPractice(card.id, concept)}
        />
      </li>
    {:else}
      <li class="soft">
        {whyNothing}
      </li>
    {/each}
  </ul>
</section>

{#if retired.length > 0}
  <section class="stack tight">
    <h2 class="eyebrow">No longer in this course</h2>
    <p class="soft small">{retired.join(', ')}. The trials are kept, and come back with the concept.</p>
  </section>
{/if}

<style>
  li.card {
    padding: var(--space-3);
  }

  .link {
    line-height: 1.25;
  }
</style>
