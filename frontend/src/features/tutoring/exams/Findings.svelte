<script lang="ts">
  import { Advice, type Finding } from '../../../api/go/exams';
  import { openConcept } from '../../../shell/route.svelte';
  import Badge from '../../../ui/Badge.svelte';
  import ConceptLink from '../../../ui/ConceptLink.svelte';

  interface Props {
    learner: string;
    findings: Finding[];
    /** By id, the concepts that are not to be reopened after all. */
    spared: Record<string, boolean>;
  }

  let { learner, findings, spared = $bindable() }: Props = $props();

  const badges = {
    [Advice.Sound]: ['good', 'Sound'],
    [Advice.NotReached]: ['neutral', 'Not reached'],
    [Advice.Reopened]: ['warn', 'Reopened'],
    [Advice.Teach]: ['warn', 'Still to teach'],
    [Advice.Regained]: ['neutral', 'Better since'],
  } as const;
</script>

<ul role="list" class="card divided" aria-label="Concepts">
  {#each findings as { concept, count, advice }, index (index)}
    <li class="row">
      <div class="grow"><ConceptLink {concept} onclick={() => openConcept(learner, concept)} /></div>
      <span class="soft small">{count.right} of {count.asked}</span>
      {#if advice === Advice.Reopen}
        <label class="row tight small">
          <input
            type="checkbox"
            bind:checked={() => spared[concept.id] !== true, (on) => (spared[concept.id] = !on)}
          />
          <strong>Reopen</strong><span class="unseen">{concept.name}</span>
        </label>
      {:else}
        {const [tone, label] = $derived(badges[advice])}
        <Badge {tone}>{label}</Badge>
      {/if}
    </li>
  {/each}
</ul>

<style>
  li {
    padding: var(--space-3) var(--space-4);
    overflow-wrap: anywhere;
  }
</style>
