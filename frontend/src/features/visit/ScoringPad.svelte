<script lang="ts">
  import { ArrowRight, CircleCheck, Maximize, MonitorPlay, Pin, Undo2 } from '@lucide/svelte';
  import { Kind } from '../../api';
  import { Response, type Pad, type Round } from '../../api/visit';
  import Badge from '../../ui/Badge.svelte';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Empty from '../../ui/Empty.svelte';
  import { hotkeys } from '../../ui/hotkeys';
  import Keycap from '../../ui/Keycap.svelte';
  import { count } from '../../ui/text';
  import { phaseNames, supportName } from '../programs/phases';
  import Proposals from '../programs/Proposals.svelte';
  import SteerDialog from '../programs/SteerDialog.svelte';
  import { marks } from './marks';
  import { addressOf } from './media';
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
  const { proposals, hasCard } = $derived(table);
  let steering = $state(false);
  let reviewing = $state(false);

  const handOver = () => waiting && onscreen({ program: waiting.key, derived: false });
  const review = () => (reviewing = proposals.length > 0);
  const focus = (node: HTMLElement) => node.focus();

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
    j: () => table.step(1),
    k: () => table.step(-1),
    s: table.toggleStay,
    c: () => (steering = turn?.kind === Kind.Teaching),
    f: () => (table.showingCards = hasCard && !table.showingCards),
    a: review,
    h: handOver,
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
    <div class="grow row what">
      <div class="grow stack tight">
        <h2 dir="auto">{turn.name}</h2>
        <p class="soft" dir="auto">{turn.instruction}</p>
      </div>
      {#if hasCard}
        <div class="stack tight">
          {#if turn.sample.picture}<img src={addressOf(turn.key.course, turn.sample.picture)} alt="" />{/if}
          <Button
            size="small"
            icon={Maximize}
            aria-keyshortcuts="F"
            onclick={() => (table.showingCards = true)}
          >
            Show<Keycap key="F" />
          </Button>
        </div>
      {/if}
    </div>
    <div class="row plan">
      <div class="grow">
        <strong>{supportName(turn.support)}</strong>
        <p class="small">{turn.why}</p>
      </div>
      {#if turn.kind === Kind.Teaching}
        <Button
          size="small"
          icon={turn.pinned ? Pin : undefined}
          aria-keyshortcuts="C"
          onclick={() => (steering = true)}
        >
          Change…<Keycap key="C" />
        </Button>
      {/if}
    </div>
  </section>

  <div class="keys">
    {#each responses as { response, keys: [key = ''] } (response)}
      <button type="button" class={response} aria-keyshortcuts={key} onclick={() => table.score(response)}>
        <span class="sign" aria-hidden="true">{marks[response].sign}</span>
        <span class="grow">
          <strong>{marks[response].word}</strong>
          {#if response === Response.Prompted}<span class="small clip level">{turn.prompted}</span>{/if}
        </span>
        <Keycap key={key.toUpperCase()} />
      </button>
    {/each}
  </div>
  <div class="row tight small levels" role="group" aria-label="Prompted at another level">
    {#each turn.levels as level, i (level)}
      <button type="button" class="row tight" title={level} onclick={() => table.score(Response.Prompted, i)}>
        <Keycap key={String(i + 1)} /><span class="clip">{level}</span>
      </button>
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
        title="Next, on screen: {waiting.name}"
        text="Turn the screen to the child. It stays locked until an adult takes it back."
      >
        <Button look="primary" onclick={handOver} {@attach focus}>Hand over the screen</Button>
      </Empty>
    {:else if proposals.length > 0}
      <Empty
        icon={ArrowRight}
        title="{count(proposals.length, 'phase change')} proposed"
        text="Once you accept, any trials that follow come next."
      >
        <Button look="primary" onclick={review} {@attach focus}>See the changes</Button>
        <Button onclick={onend}>End the visit</Button>
      </Empty>
    {:else}
      <Empty
        icon={CircleCheck}
        title="That is today’s work done"
        text="Choose a target on the sheet for more trials, or end the visit."
      >
        <Button look="primary" onclick={onend} {@attach focus}>End the visit</Button>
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
  <Button icon={Undo2} disabled={!last} aria-keyshortcuts="U" onclick={table.undo}>
    Undo<Keycap key="U" />
  </Button>
</div>

{#if reviewing}
  <Dialog
    title="Change phase?"
    action="Accept"
    dismiss="Not now"
    eager
    submit={() => table.accept(proposals)}
    onclose={() => (reviewing = false)}
  >
    <Proposals {proposals} />
  </Dialog>
{/if}

<style>
  .trial {
    flex: 1;
    min-height: 0;
    padding: var(--space-4);
    overflow-y: auto;
  }

  img {
    width: 7.5rem;
    height: 6rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: #fff;
    object-fit: contain;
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

  /* One line however many there are, so that the big keys never move. */
  .levels button {
    min-width: 0;
    min-height: 1.875rem;
    padding: 0 var(--space-2) 0 var(--space-1);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--surface);
    font-weight: 600;
  }

  .level {
    display: block;
  }
</style>
