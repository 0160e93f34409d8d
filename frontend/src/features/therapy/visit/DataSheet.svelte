<!-- @component The visit as it would look on paper: a line of marks for each target. -->
<script lang="ts">
  import { MonitorPlay } from '@lucide/svelte';
  import { Kind } from '../../../api';
  import { Phase } from '../../../api/go/program';
  import type { Pad, PadTarget, Round } from '../../../api/go/visit';
  import Badge from '../../../ui/Badge.svelte';
  import Button from '../../../ui/Button.svelte';
  import Keycap from '../../../ui/Keycap.svelte';
  import { idOf } from '../programs/order';
  import { phaseNames, supportName } from '../programs/phases';
  import Proposals from '../programs/Proposals.svelte';
  import { marks } from './marks';
  import type { Table } from './table.svelte';

  const { pad, table, onscreen }: { pad: Pad; table: Table; onscreen: (round: Round) => void } = $props();
  const latestMarks = 30;

  function progressOf({ phase, left }: PadTarget) {
    const toGo = left > 0 ? `${left} to go` : 'done';
    return phase === Phase.Teaching ? toGo : `${phaseNames[phase]} · ${toGo}`;
  }

  const follow = (node: HTMLElement) => {
    node.scrollIntoView({ block: 'nearest' });
  };
</script>

<section class="card" aria-label="Data sheet">
  <div class="row top">
    <h2 class="eyebrow grow">Data sheet</h2>
    <Button
      look="quiet"
      size="small"
      aria-pressed={pad.staying}
      disabled={!pad.turn}
      aria-keyshortcuts="S"
      onclick={table.toggleStay}
    >
      Stay on this target<Keycap key="S" />
    </Button>
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <div class="stack programs" tabindex="0" role="group" aria-label="Programs">
    {#each pad.programs as program (idOf(program.key))}
      <div class="stack tight">
        <div class="row wrap">
          <h3 class="grow" dir="auto">{program.name}</h3>
          {#if program.onScreen}
            <Button
              size="small"
              icon={MonitorPlay}
              aria-label="Run {program.name} on screen"
              onclick={() => onscreen({ program: program.key, derived: false })}
            >
              Run
            </Button>
          {/if}
        </div>
        {#if program.array}<p class="soft small">
            <strong>{supportName(program.array.support)}.</strong>
            {program.array.why}
          </p>{/if}
        {#each program.targets as target (target.key.concept)}
          <button
            type="button"
            class="target"
            aria-current={table.isInHand(target.key)}
            disabled={!target.atTable || target.halted}
            onclick={() => table.pick(target.key, pad.staying)}
            {@attach table.isInHand(target.key) && follow}
          >
            <span class="row">
              <span class="grow clip" dir="auto">{target.name}</span>
              {#if target.halted}
                <Badge tone="bad">Stopped for today</Badge>
              {:else}
                {#if target.stuck}<Badge tone="warn">Stuck</Badge>{/if}
                <span class="soft small">{progressOf(target)}</span>
              {/if}
            </span>
            {#if target.marks.length > 0}
              <span class="marks">
                {#each target.marks.slice(-latestMarks) as { response, kind }, i (i)}
                  <i
                    class={[response, { correction: kind === Kind.Correction }]}
                    title={[marks[response].word, kind].filter(Boolean).join(', ')}
                  >
                    {marks[response].sign}
                  </i>
                {/each}
              </span>
            {/if}
          </button>
          {#if target.halted}
            <Button look="quiet" size="small" onclick={() => table.pick(target.key, false)}>
              Go on with {target.name} anyway
            </Button>
          {:else if target.stuck && (table.isInHand(target.key) || !target.atTable)}
            <p class="soft small">{target.stuck}</p>
          {/if}
        {:else}
          {#if program.proposals.length === 0}<p class="soft small">Nothing is due today.</p>{/if}
        {/each}
        {#if program.derived}
          <Button
            look="quiet"
            size="small"
            icon={MonitorPlay}
            onclick={() => onscreen({ program: program.key, derived: true })}
          >
            Probe symmetry and equivalence
          </Button>
        {/if}
        <Proposals proposals={program.proposals} onaccept={table.accept} />
      </div>
    {/each}
  </div>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
  }

  .top {
    padding: var(--space-2) var(--space-2) var(--space-2) var(--space-4);
    border-bottom: 1px solid var(--line);
  }

  .programs {
    gap: var(--space-4);
    padding: var(--space-3) var(--space-2);
    overflow-y: auto;
    outline-offset: -2px;
  }

  h3,
  p {
    padding-left: var(--space-2);
  }

  .target {
    padding: var(--space-1) var(--space-2);
    border: 1px solid transparent;
    border-radius: var(--radius);
    scroll-margin: var(--space-6);
  }

  .target:hover:enabled {
    background: var(--sunken);
  }

  .target[aria-current='true'] {
    border-color: var(--accent);
    font-weight: 700;
  }

  .marks {
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
  }

  i {
    min-width: 1.3rem;
    padding-inline: 2px;
    border-radius: 4px;
    background: var(--sunken);
    font-size: var(--text-xs);
    font-style: normal;
    font-weight: 700;
    line-height: 1.3rem;
    text-align: center;
  }

  .independent {
    background: var(--accent);
    color: var(--on-accent);
  }

  .prompted {
    background: var(--warn-wash);
    color: var(--warn);
  }

  .error {
    background: var(--bad-wash);
    color: var(--bad);
  }

  .withdrew {
    background: var(--ink);
    color: var(--surface);
  }

  .correction {
    background: none;
    color: var(--ink-soft);
  }

  .correction::before {
    content: '(';
  }

  .correction::after {
    content: ')';
  }
</style>
