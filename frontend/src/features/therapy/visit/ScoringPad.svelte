<script lang="ts">
  import { Undo2 } from '@lucide/svelte';
  import { Kind } from '../../../api';
  import { Response, type Pad, type Round } from '../../../api/go/visit';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import { hotkeys } from '../../../ui/hotkeys';
  import Keycap from '../../../ui/Keycap.svelte';
  import PromptOverrideDialog from '../programs/PromptOverrideDialog.svelte';
  import Proposals from '../programs/Proposals.svelte';
  import Between from './Between.svelte';
  import { marks } from './marks';
  import type { Table } from './table.svelte';
  import TrialCard from './TrialCard.svelte';

  interface Props {
    learner: string;
    pad: Pad;
    table: Table;
    onscreen: (round: Round) => void;
    onend: () => void;
  }

  const { learner, pad, table, onscreen, onend }: Props = $props();
  const { turn, last } = $derived(pad);
  const { proposals, waiting } = $derived(table);
  let overriding = $state(false);
  let reviewing = $state(false);

  const handOver = () => waiting && onscreen({ program: waiting.key, derived: false });
  const review = () => (reviewing = proposals.length > 0);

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
    b: table.withdraw,
    u: table.undo,
    j: () => table.step(1),
    k: () => table.step(-1),
    s: table.toggleStay,
    c: () => (overriding = turn?.kind === Kind.Teaching),
    f: table.toggleCards,
    a: review,
    h: handOver,
  });
</script>

<svelte:window onkeydown={hotkeys(keys)} />

{#if turn}
  <TrialCard {turn} {table} onoverride={() => (overriding = true)} />

  <div class="keys">
    {#if turn.easy}
      <button type="button" class="independent done" onclick={() => table.score(Response.Independent)}>
        <strong>Done</strong><span class="small">Any scoring key</span>
      </button>
    {:else}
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
    {/if}
  </div>
  <div class="row tight small levels" role="group" aria-label="Prompted at another level">
    {#each turn.levels as level, i (level)}
      <button type="button" class="row tight" title={level} onclick={() => table.score(Response.Prompted, i)}>
        <Keycap key={String(i + 1)} /><span class="clip">{level}</span>
      </button>
    {/each}
  </div>
  {#if overriding}
    <PromptOverrideDialog
      {learner}
      name={turn.name}
      pacing={turn}
      levels={turn.levels}
      onclose={() => {
        overriding = false;
        void table.refresh();
      }}
    />
  {/if}
{:else}
  <Between {table} onhandover={handOver} onreview={review} {onend} />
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
  .keys {
    display: grid;
    grid-template: repeat(2, minmax(4.5rem, auto)) / repeat(2, minmax(0, 1fr));
    gap: var(--space-2);
  }

  .keys button {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    padding: 0 var(--space-4);
    border: 2px solid var(--tone, var(--line-strong));
    border-radius: var(--radius-lg);
    background: var(--wash, var(--surface));
    font-size: var(--text-lg);
    line-height: 1.2;
    touch-action: manipulation;
  }

  .keys .done {
    flex-direction: column;
    grid-area: span 2 / span 2;
    justify-content: center;
    gap: var(--space-1);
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
  .levels {
    flex: none;
    align-items: stretch;
    height: 1.875rem;
  }

  .levels button {
    min-width: 0;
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
