<!-- @component What mastery of a concept takes, and how the concept sits among the others. -->
<script lang="ts">
  import { Circle, CircleCheck } from '@lucide/svelte';
  import { Change, corrections, keyOf, lessons, type Concept, type Evidence } from '../../../api';
  import { go, openConcept } from '../../../shell/route.svelte';
  import Button from '../../../ui/Button.svelte';
  import ConceptLink from '../../../ui/ConceptLink.svelte';
  import { dayName } from '../../../ui/text';
  import { attempt } from '../../../ui/toasts.svelte';
  import { showConcept } from '../../authoring/studio/place.svelte';

  const { learner, evidence }: { learner: string; evidence: Evidence } = $props();
  const { concept, ruling } = $derived(evidence);
  const reviewNow = () =>
    attempt(() => lessons.review(learner, keyOf(concept)).then(() => go({ screen: 'practice', learner })));

  function preview() {
    showConcept(concept.course, concept.id);
    go({ screen: 'courses' });
  }
</script>

{#snippet related(title: string, concepts: Concept[])}
  {#if concepts.length > 0}
    <section class="stack tight">
      <h2 class="eyebrow">{title}</h2>
      {#each concepts as each (`${each.course}:${each.id}`)}
        <ConceptLink concept={each} onclick={() => openConcept(learner, each)} />
      {/each}
    </section>
  {/if}
{/snippet}

<div class="stack loose">
  {#if ruling}
    <section class="ruling stack tight" aria-label="Override">
      <div class="row">
        <h2 class="eyebrow grow">Override</h2>
        <Button
          size="small"
          onclick={() => attempt(() => corrections.amend(learner, ruling.id, Change.Undo))}
        >
          Undo
        </Button>
      </div>
      <p>{ruling.effect}</p>
      <p dir="auto"><q>{ruling.text}</q></p>
      <p class="soft small"><bdi>{ruling.instructor}</bdi>, {dayName(ruling.day)}</p>
    </section>
  {/if}

  {#if concept.review}
    <section class="stack tight" aria-label="Review">
      <div class="row">
        <h2 class="eyebrow grow">Next review</h2>
        <Button size="small" onclick={reviewNow}>Review now</Button>
      </div>
      <p>
        <strong>{dayName(concept.review.day)}</strong>{concept.review.isDue ? `, ${concept.review.due}` : ''}
      </p>
      {#if concept.review.text}<p class="soft small">{concept.review.text}</p>{/if}
    </section>
  {/if}

  <section class="stack">
    <h2 class="eyebrow">What mastery takes</h2>
    {#each evidence.checks as { met, text } (text)}
      <p class="check">
        {#if met}
          <CircleCheck size={18} color="var(--accent)" role="img" aria-label="Met:" />
        {:else}
          <Circle size={18} color="var(--ink-soft)" role="img" aria-label="Not yet:" />
        {/if}
        {text}
      </p>
    {/each}
    <p class="soft small">
      {#if evidence.isTarget}This speaks only of these conditions.{/if}
      {evidence.observed}
    </p>
  </section>

  {@render related('Builds on', evidence.prerequisites)}
  {@render related('Leads to', evidence.dependants)}

  {#if concept.problems > 0}
    <button type="button" class="link small" onclick={preview}>See its lesson and problems</button>
  {/if}
</div>

<style>
  .ruling {
    padding: var(--space-3) var(--space-4);
    border-radius: var(--radius-lg);
    background: var(--accent-wash);
  }

  .check {
    display: flex;
    gap: var(--space-2);
  }

  .check :global(svg) {
    margin-top: 0.15rem;
  }
</style>
