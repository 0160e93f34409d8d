<script lang="ts">
  import { CircleCheck, MonitorPlay, Pin, Undo2 } from '@lucide/svelte';
  import { Kind } from '../../api';
  import { Response, type Pad, type Round } from '../../api/visit';
  import Badge from '../../ui/Badge.svelte';
  import Button from '../../ui/Button.svelte';
  import Empty from '../../ui/Empty.svelte';
  import { hotkeys } from '../../ui/hotkeys';
  import { phaseNames, supportName } from '../programs/phases';
  import SteerDialog from '../programs/SteerDialog.svelte';
  import { marks } from './marks';
  import type { Table } from './table.svelte';

  interface Props {
    learner: string;
    pad: Pad;
    table: Table;
    onscreen: (round: Round) => void;
    onend: () => void;
  }

  const { learner, pad, table, onscreen, onend }: Props = $props();
  const { turn, last } = $derived(pad);
  const waiting = $derived(pad.programs.find(({ onScreen }) => onScreen));
  let steering = $state(false);

  const responses = [
    { response: Response.Independent, keys: ['i', 'arrowup', '+'] },
    { response: Response.Prompted, keys: ['p', 'arrowright'] },
    { response: Response.Error, keys: ['x', 'arrowdown', '-'] },
    { response: Response.Silence, keys: ['n', 'arrowleft'] },
  ];
  const keys = $derived({
    ...Object.fromEntries(
      responses.flatMap(({ response, keys }) =>
        keys.map((key) => [key, () => table.score(response)] as const),
      ),
    ),
    ...Object.fromEntries(
      (turn?.levels ?? []).map(
        (_, level) => [level + 1, () => table.score(Response.Prompted, level)] as const,
      ),
    ),
    u: table.undo,
  });
</script>

<svelte:window onkeydown={hotkeys(keys)} />

{#if turn}
  <section class="card stack trial" aria-label="Trial" aria-live="polite">
    <div class="row">
      <span class="eyebrow grow clip">{turn.program}{turn.step && ` · ${turn.step}`}</span>
      <Badge tone={turn.kind === Kind.Teaching ? 'neutral' : 'warn'}>
        {turn.kind === Kind.Correction ? 'Correction' : phaseNames[turn.phase]}
      </Badge>
    </div>
    <div class="grow stack tight what">
      <h2 dir="auto">{turn.name}</h2>
      <p class="soft" dir="auto">{turn.instruction}</p>
    </div>
    <div class="row plan">
      <div class="grow">
        <strong>{supportName(turn.support)}</strong>
        <p class="small">{turn.why}</p>
      </div>
      {#if turn.kind === Kind.Teaching}
        <Button size="small" icon={turn.pinned ? Pin : undefined} onclick={() => (steering = true)}>
          Change…
        </Button>
      {/if}
    </div>
  </section>

  <div class="keys">
    {#each responses as { response, keys: [key] } (response)}
      <button type="button" class={response} onclick={() => table.score(response)}>
        <span class="sign" aria-hidden="true">{marks[response].sign}</span>
        <span class="grow">
          <strong>{marks[response].word}</strong>
          {#if response === Response.Prompted}<span class="small clip level">{turn.prompted}</span>{/if}
        </span>
        <kbd aria-hidden="true">{key?.toUpperCase()}</kbd>
      </button>
    {/each}
  </div>
  <div class="row tight wrap small" role="group" aria-label="Prompted at another level">
    {#each turn.levels as level, i (level)}
      <Button size="small" onclick={() => table.score(Response.Prompted, i)}>
        <kbd aria-hidden="true">{i + 1}</kbd>{level}
      </Button>
    {/each}
  </div>
  {#if steering}
    <SteerDialog
      {learner}
      name={turn.name}
      pacing={turn}
      levels={turn.levels}
      onclose={() => ((steering = false), table.refresh())}
    />
  {/if}
{:else}
  <div class="card stack grow">
    {#if waiting}
      <Empty
        icon={MonitorPlay}
        title="{waiting.name} is on screen"
        text="Turn the screen to the child. It stays locked until an adult takes it back."
      >
        <Button
          look="primary"
          onclick={() => onscreen({ program: waiting.key, derived: false })}
          {@attach (node) => node.focus()}
        >
          Hand over the screen
        </Button>
      </Empty>
    {:else}
      <Empty
        icon={CircleCheck}
        title="That is today’s work done"
        text="Choose a target on the sheet for more trials, or end the visit."
      >
        <Button look="primary" onclick={onend}>End the visit</Button>
      </Empty>
    {/if}
  </div>
{/if}

<div class="row">
  <p class="grow clip" role="status">
    {#if last}
      <span class="soft">Stored:</span>
      <bdi>{last.name}</bdi>, {marks[last.response].word.toLowerCase()}{last.prompt && ` (${last.prompt})`}.
      {#if pad.showAnswer}<strong>Show the answer.</strong>{/if}
    {/if}
  </p>
  <Button icon={Undo2} disabled={!last} onclick={table.undo}>Undo</Button>
</div>

<style>
  .trial {
    flex: 1;
    min-height: 0;
    padding: var(--space-4);
    overflow-y: auto;
  }

  .what {
    justify-content: center;
  }

  h2 {
    font-size: calc(1.25 * var(--text-2xl));
  }

  .plan {
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--sunken);
  }

  .plan strong {
    display: block;
    font-size: var(--text-xl);
  }

  .plan strong::first-letter {
    text-transform: uppercase;
  }

  .keys {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-2);
  }

  .keys button {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    min-height: 5rem;
    padding: 0 var(--space-4);
    border: 2px solid var(--tone, var(--line-strong));
    border-radius: var(--radius-lg);
    background: var(--wash, var(--surface));
    font-size: var(--text-lg);
    line-height: 1.2;
    touch-action: manipulation;
  }

  .keys button:active {
    filter: brightness(0.92);
  }

  .independent {
    --tone: var(--accent);
    --wash: var(--accent-wash);
  }

  .prompted {
    --tone: var(--warn);
    --wash: var(--warn-wash);
  }

  .error {
    --tone: var(--bad);
    --wash: var(--bad-wash);
  }

  .sign {
    width: 2rem;
    color: var(--tone, var(--ink-soft));
    font-size: var(--text-xl);
    font-weight: 800;
    text-align: center;
  }

  .level {
    display: block;
  }

  kbd {
    color: var(--ink-soft);
    font: 400 var(--text-sm) var(--font);
  }
</style>
