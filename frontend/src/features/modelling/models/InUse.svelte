<!-- @component The model in use, and why. -->
<script lang="ts">
  import { Check, SlidersHorizontal } from '@lucide/svelte';
  import type { Overview } from '../../../api/go/models';
  import Button from '../../../ui/Button.svelte';
  import Meter from '../../../ui/Meter.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import { dayName } from '../../../ui/text';
  import Results from './Results.svelte';

  const { overview, onsimulate }: { overview: Overview; onsimulate: () => void } = $props();
</script>

{#if overview.problem}<Notice tone="warn">{overview.problem}</Notice>{/if}

<section class="card padded parts" aria-label="The model in use">
  <div class="stack tight">
    <span class="eyebrow">In use</span>
    <h2>{overview.name}</h2>
    <p>{overview.about}</p>
    <p class="soft small">
      It picks problems of the right difficulty, and leaves its close calls to you. It never decides mastery.
    </p>
  </div>
  <div class="stack tight">
    <span class="eyebrow">Why</span>
    <p>{overview.why}</p>
    <p class="soft small">
      {#if overview.fittedOn}The last fit was on {dayName(overview.fittedOn)}.{/if}
      {overview.next}
    </p>
  </div>
</section>

{#if overview.needs.length > 0}
  <section class="card padded stack" aria-labelledby="needs">
    <div>
      <h2 id="needs">Before a model can be fitted</h2>
      <p class="soft">
        A model must prove itself on learners that it has never seen, so it takes a few. Keep teaching, or
        import past trials in Settings.
      </p>
    </div>
    <ul role="list" class="parts">
      {#each overview.needs as { what, have, want } (what)}
        <li class="stack tight">
          <span class="row">
            <strong class="grow">{what}</strong>
            {#if have < want}{have} of {want}{:else}<Check size={16} aria-hidden="true" /> Enough{/if}
          </span>
          <Meter value={Math.min(have, want)} of={want} />
        </li>
      {/each}
    </ul>
    <div><Button icon={SlidersHorizontal} onclick={onsimulate}>See how an estimate moves</Button></div>
  </section>
{/if}

{#if overview.contest.length > 0}
  <div class="results">
    <Results
      title="The test"
      text="On learners who were kept out of training. The lowest log loss wins."
      results={overview.contest}
      chosen="In use"
    />
    <Results
      title="What the last fit tried"
      text="Among the other learners. Networks join in once there is enough data for them."
      results={overview.tried}
      chosen="Chosen"
    />
  </div>
  <p class="soft small">
    <b>Accuracy</b> is how often it called right or wrong correctly. <b>AUC</b> is how well it tells the two
    apart, from 0.5 for a coin to 1. <b>Log loss</b> is how surprised it was, and punishes confident mistakes.
  </p>
{/if}

<style>
  .parts,
  .results {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(24rem, 1fr));
    gap: var(--space-4) var(--space-7);
  }

  .results {
    gap: var(--space-3);
  }

  .parts h2 {
    font-size: var(--text-xl);
  }
</style>
