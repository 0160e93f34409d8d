<!-- @component Phase changes that the evidence supports, each one click from being made. -->
<script lang="ts">
  import { ArrowRight } from '@lucide/svelte';
  import type { Change as PhaseChange } from '../../../api/go/visit';
  import Button from '../../../ui/Button.svelte';
  import { phaseNames } from './phases';

  interface Props {
    proposals: PhaseChange[];
    /** Without it they are only listed. */
    onaccept?: (changes: PhaseChange[]) => void;
  }

  const { proposals, onaccept }: Props = $props();
  let section = $state<HTMLElement>();

  // The button is about to go, and would take the focus with it.
  function accept(changes: PhaseChange[]) {
    const submit = section?.closest('dialog')?.querySelector<HTMLElement>('[type=submit]');
    (submit ?? section?.closest<HTMLElement>('[tabindex]'))?.focus({ preventScroll: true });
    onaccept?.(changes);
  }
</script>

{#if proposals.length > 0}
  <section class="stack tight inset" aria-label="Proposed phase changes" bind:this={section}>
    {#if onaccept && proposals.length > 1}
      <div class="row">
        <span class="eyebrow grow">Proposed changes</span>
        <Button look="primary" size="small" onclick={() => accept(proposals)}>
          Accept all {proposals.length}
        </Button>
      </div>
    {/if}
    {#each proposals as change (`${change.key.course}:${change.key.concept}`)}
      <div class="row">
        <p class="grow small">
          <strong>
            <bdi>{change.name}</bdi>
            <ArrowRight size={13} role="img" aria-label="to" />
            {phaseNames[change.to]}.
          </strong>
          {change.reason}
        </p>
        {#if onaccept}
          <Button size="small" aria-label="Accept for {change.name}" onclick={() => accept([change])}>
            Accept
          </Button>
        {/if}
      </div>
    {/each}
  </section>
{/if}

<style>
  section {
    flex: none;
    background: var(--accent-wash);
  }

  strong :global(svg) {
    vertical-align: -2px;
  }
</style>
