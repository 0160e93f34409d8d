<!-- @component Phase changes that the evidence supports, each one click from being made. -->
<script lang="ts">
  import { ArrowRight } from '@lucide/svelte';
  import type { PhaseChange } from '../../api/visit';
  import Button from '../../ui/Button.svelte';
  import { phaseNames } from './phases';

  const { proposals, onaccept }: { proposals: PhaseChange[]; onaccept: (changes: PhaseChange[]) => void } =
    $props();
</script>

{#if proposals.length > 0}
  <section class="stack tight" aria-label="Proposed phase changes">
    {#each proposals as change (change.key.concept)}
      <div class="row">
        <p class="grow small">
          <strong>
            <bdi>{change.name}</bdi>
            <ArrowRight size={13} role="img" aria-label="to" />
            {phaseNames[change.to]}.
          </strong>
          {change.reason}
        </p>
        <Button size="small" aria-label="Accept for {change.name}" onclick={() => onaccept([change])}>
          Accept
        </Button>
      </div>
    {/each}
    {#if proposals.length > 1}
      <div class="all">
        <Button look="primary" size="small" onclick={() => onaccept(proposals)}>
          Accept all {proposals.length}
        </Button>
      </div>
    {/if}
  </section>
{/if}

<style>
  section {
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--accent-wash);
  }

  strong :global(svg) {
    vertical-align: -2px;
  }

  .all {
    text-align: end;
  }
</style>
