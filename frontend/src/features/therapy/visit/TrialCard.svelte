<!-- @component What to do in the trial in hand, and what to bear in mind. -->
<script lang="ts">
  import { Info, Maximize, Pin } from '@lucide/svelte';
  import { Kind } from '../../../api';
  import type { Turn } from '../../../api/go/visit';
  import Badge from '../../../ui/Badge.svelte';
  import Button from '../../../ui/Button.svelte';
  import Keycap from '../../../ui/Keycap.svelte';
  import { addressOf } from '../child/media';
  import { phaseNames, supportName } from '../programs/phases';
  import type { Table } from './table.svelte';
  import TeachingNotes from './TeachingNotes.svelte';

  const { turn, table, onoverride }: { turn: Turn; table: Table; onoverride: () => void } = $props();
</script>

<section class="card stack trial" aria-label="Trial" aria-live="polite">
  <div class="row">
    <span class="eyebrow grow clip">{turn.program}{turn.step && ` · ${turn.step}`}</span>
    {#if turn.easy}
      <Badge tone="good">Not scored</Badge>
    {:else}
      <Badge tone={turn.kind === Kind.Teaching ? 'neutral' : 'warn'}>
        {turn.kind === Kind.Correction ? 'Correction' : phaseNames[turn.phase]}
      </Badge>
    {/if}
  </div>
  <div class="row">
    <div class="grow stack tight">
      <h2 dir="auto">{turn.name}</h2>
      <p dir="auto">{turn.instruction}</p>
    </div>
    {#if table.hasCard}
      {#if turn.sample.picture}<img src={addressOf(turn.key.course, turn.sample.picture)} alt="" />{/if}
      <Button size="small" icon={Maximize} aria-keyshortcuts="F" onclick={table.toggleCards}>
        Show<Keycap key="F" />
      </Button>
    {/if}
  </div>
  {#if turn.notes}<TeachingNotes text={turn.notes} />{/if}
  <div class="plan inset">
    <div class="row">
      <div class="grow">
        <strong>{turn.easy ? 'Praise them for taking part' : supportName(turn.support)}</strong>
        <p class="small">{turn.why}</p>
      </div>
      {#if turn.kind === Kind.Teaching}
        <Button size="small" icon={turn.pinned ? Pin : undefined} aria-keyshortcuts="C" onclick={onoverride}>
          Change…<Keycap key="C" />
        </Button>
      {/if}
    </div>
    {#if turn.safeguard}
      <p class="row tight small safeguard"><Info size={15} aria-hidden="true" />{turn.safeguard}</p>
    {/if}
  </div>
</section>

<style>
  .trial {
    flex: 1;
    gap: var(--space-2);
    min-height: 0;
    padding: var(--space-3) var(--space-4);
    overflow-y: auto;
  }

  img {
    width: 5.5rem;
    height: 4.5rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: #fff;
    object-fit: contain;
  }

  h2 {
    font-size: calc(1.15 * var(--text-2xl));
    line-height: 1.15;
  }

  .plan {
    margin-top: auto;
  }

  .plan strong {
    display: block;
    font-size: var(--text-xl);
  }

  .plan strong::first-letter {
    text-transform: uppercase;
  }

  .safeguard {
    margin-top: var(--space-1);
    color: var(--accent-strong);
    font-weight: 700;
  }
</style>
