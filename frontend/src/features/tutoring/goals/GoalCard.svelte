<script lang="ts">
  import { goals, Status, type Concept } from '../../../api';
  import type { Outlook } from '../../../api/go/goals';
  import { openConcept } from '../../../shell/route.svelte';
  import Button from '../../../ui/Button.svelte';
  import ConceptLink from '../../../ui/ConceptLink.svelte';
  import Menu from '../../../ui/Menu.svelte';
  import { count, dayName } from '../../../ui/text';
  import { attempt } from '../../../ui/toasts.svelte';
  import RangeBar from './RangeBar.svelte';
  import VerdictBadge from './VerdictBadge.svelte';

  const { learner, goal, onchange }: { learner: string; goal: Outlook; onchange: () => void } = $props();
  const few = 6;
  let whole = $state(false);
  const left = $derived(goal.concepts.filter(({ status }) => status !== Status.Mastered));

  function putAway() {
    const who = learner;
    const { id } = goal;
    attempt(() => goals.close(who, id, true), {
      text: 'The goal was put away.',
      undo: () => goals.close(who, id, false),
    });
  }

  const items = [
    { label: 'Change…', run: () => onchange() },
    { label: 'Put away', run: putAway },
  ];
</script>

{#snippet list(label: string, concepts: Concept[])}
  {#if concepts.length > 0}
    <div class="row wrap list small">
      <h4 class="eyebrow">{label}</h4>
      {#each whole ? concepts : concepts.slice(0, few) as concept (`${concept.course} ${concept.id}`)}
        <ConceptLink {concept} onclick={() => openConcept(learner, concept)} />
      {/each}
      {#if !whole && concepts.length > few}
        <Button look="quiet" size="small" onclick={() => (whole = true)}>{concepts.length - few} more</Button>
      {/if}
    </div>
  {/if}
{/snippet}

<article class="card padded stack" aria-label={goal.name}>
  <div class="row">
    <div class="grow">
      <h3><bdi>{goal.name}</bdi></h3>
      <p class="soft small">
        By {dayName(goal.by)} · {goal.mastered} of {goal.total} mastered
        {#if goal.toConfirm > 0}· {goal.toConfirm} to confirm{/if}
        {#if goal.gone > 0}· {count(goal.gone, 'concept')} no longer in a course{/if}
      </p>
    </div>
    <VerdictBadge {goal} />
    <Menu look="quiet" label="More for the goal {goal.name}" {items} />
  </div>
  <p>{goal.summary}</p>
  {#if goal.range}<RangeBar range={goal.range} />{/if}
  {@render list('Needed first', goal.before)}
  {@render list('To master', left)}
  {#if goal.grounds}<p class="soft small">{goal.grounds}</p>{/if}
</article>

<style>
  article {
    overflow-wrap: anywhere;
  }

  h3 {
    font-size: var(--text-lg);
  }

  .list {
    gap: 0 var(--space-4);
  }
</style>
