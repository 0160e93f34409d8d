<script lang="ts">
  import type { Concept } from '../../../api';
  import type { Result } from '../../../api/go/placement';
  import { go } from '../../../shell/route.svelte';
  import Button from '../../../ui/Button.svelte';
  import ConceptLink from '../../../ui/ConceptLink.svelte';
  import { isUncertain } from './findings';

  const { learner, result, onopen }: { learner: string; result: Result; onopen: (concept: Concept) => void } =
    $props();
  const most = 5;
  const uncertain = $derived(result.findings.filter(isUncertain).map(({ concept }) => concept));
</script>

{#snippet list(title: string, concepts: Concept[], none: string)}
  <section class="stack tight" aria-label={title}>
    <h2 class="eyebrow">{title}</h2>
    {#each concepts.slice(0, most) as concept (`${concept.course}:${concept.id}`)}
      <ConceptLink {concept} onclick={() => onopen(concept)} />
    {:else}
      <p class="soft small">{none}</p>
    {/each}
    {#if concepts.length > most}<p class="soft small">
        and {concepts.length - most} more, under Concepts
      </p>{/if}
  </section>
{/snippet}

<section class="stack tight">
  <p class="small">
    {result.ending} What it finds known is provisional until later work confirms it.
    {#if !result.accepted}Open any concept to see why, or to overrule it.{/if}
  </p>
  {#if result.canGoOn}
    <Button onclick={() => go({ screen: 'placement', learner })}>Ask more questions</Button>
  {/if}
</section>
{@render list('Start here', result.frontier, 'Nothing here is left to start on.')}
{@render list('Still uncertain', uncertain, 'Nothing.')}
