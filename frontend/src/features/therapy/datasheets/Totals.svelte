<!-- @component What a sheet has of each behaviour. -->
<script lang="ts">
  import type { Behaviour } from '../../../api/go/backfill';
  import Checked from '../../../ui/Checked.svelte';
  import type { Draft } from '../../records/backfill/draft.svelte';
  import { measures } from '../behaviours/measures';

  const { draft, behaviours }: { draft: Draft; behaviours: Behaviour[] } = $props();
  const listed = $derived(behaviours.filter(({ id, retired }) => !retired || id in draft.totals));
</script>

{#snippet box(id: string, part: 'amount' | 'minutes', label: string)}
  <label class="row">
    <input
      type="number"
      min={part === 'minutes' ? 1 : 0}
      required={draft.hasTotal(id)}
      data-missing="Give both figures, or leave both empty."
      bind:value={() => draft.totals[id]?.[part] ?? null, (typed) => draft.setTotal(id, { [part]: typed })}
    />{label}
  </label>
{/snippet}

{#if listed.length > 0}
  <section class="stack tight" aria-label="Behaviours">
    <h2 class="eyebrow">Behaviours</h2>
    <ul role="list" class="card divided">
      {#each listed as { id, name, measure } (id)}
        <li>
          <strong class="clip" title={name}><bdi>{name}</bdi></strong>
          <Checked>
            <div class="row wrap loose small" role="group" aria-label={name}>
              {@render box(id, 'minutes', 'minutes observed')}
              {@render box(id, 'amount', measures[measure].amount)}
            </div>
          </Checked>
        </li>
      {/each}
    </ul>
    <p class="soft small">Leave a behaviour empty if it was not watched for. If it did not happen, type 0.</p>
  </section>
{/if}

<style>
  li {
    display: grid;
    grid-template-columns: 12rem minmax(0, 1fr);
    align-items: center;
    gap: var(--space-3);
    padding: var(--space-1) var(--space-4);
  }

  input {
    width: 4.75rem;
    padding-inline: var(--space-2);
  }
</style>
