<!-- @component The instructor's scoring pad. The child may see it, so it names no other learner. -->
<script lang="ts" module>
  import { holdKey } from '../../../ui/keyboard';

  export const keys = {
    'At the table': [
      ['I ↑ +', 'Independent'],
      ['P →', 'Prompted as planned'],
      ['1–9', 'Prompted at that level'],
      ['X ↓ −', 'Error'],
      ['N ←', 'No response'],
      ['B', 'Withdrew assent: take a break'],
      ['U', 'Undo the last trial or withdrawal'],
      ['J K', 'Next and previous target'],
      ['S', 'Stay on this target'],
      ['C', 'Change the prompt'],
      ['F', 'Show the target’s card'],
      ['A', 'Accept phase changes'],
      ['H', 'Hand over the screen'],
      ['Q … Y', 'A behaviour; Z undoes it'],
      ['Esc', 'Pause or finish'],
    ],
    'On the child’s screen': [
      ['Space', 'Touch the sample'],
      ['1–6', 'Choose a comparison'],
      [`${holdKey()} Q … Y`, 'A behaviour'],
      [`${holdKey()} B`, 'Withdrew assent: take a break'],
      ['Esc', 'Leave, for an adult'],
    ],
  };
</script>

<script lang="ts">
  import { CircleAlert, Hand, X } from '@lucide/svelte';
  import { untrack } from 'svelte';
  import { failureOf } from '../../../api';
  import type { Round } from '../../../api/go/visit';
  import { go } from '../../../shell/route.svelte';
  import Button from '../../../ui/Button.svelte';
  import Empty from '../../../ui/Empty.svelte';
  import { hotkeys } from '../../../ui/hotkeys';
  import Keycap from '../../../ui/Keycap.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import { wakeSound } from '../../../ui/sound';
  import { count } from '../../../ui/text';
  import BehaviourPad from '../behaviours/BehaviourPad.svelte';
  import ChildScreen from '../child/ChildScreen.svelte';
  import { loadMedia, type Loaded } from '../child/media';
  import { idOf } from '../programs/order';
  import DataSheet from './DataSheet.svelte';
  import EndVisit from './EndVisit.svelte';
  import Flashcard from './Flashcard.svelte';
  import HandOver from './HandOver.svelte';
  import ScoringPad from './ScoringPad.svelte';
  import { Table } from './table.svelte';

  const { learner, simulated }: { learner: string; simulated: boolean } = $props();
  const table = new Table(untrack(() => learner));
  const { pad } = $derived(table);
  const carded = $derived(table.showsCard);
  let ending = $state(false);
  let briefing = $state.raw<{ round: Round; program: { name: string; notes: string } }>();
  let onScreen = $state.raw<{ round: Round; media: Loaded }>();

  void table.resume();

  function handOver(round: Round) {
    const program = pad?.programs.find(({ key }) => idOf(key) === idOf(round.program));
    if (program?.notes) briefing = { round, program };
    else void run(round);
  }

  function run(round: Round) {
    wakeSound();
    return loadMedia(learner, round.program, true).then(
      (media) => (onScreen = { round, media }),
      (cause: unknown) => (table.problem = failureOf(cause).message),
    );
  }

  function takeBack(problem = '') {
    onScreen = undefined;
    table.problem = problem;
    void table.refresh();
  }
</script>

<svelte:window onkeydown={hotkeys({ escape: pad && (() => (ending = true)) })} />

{#if pad}
  <header class="row" inert={carded}>
    <h1 class="grow clip">
      <bdi>{pad.learner}</bdi>
      <span class="soft">{simulated ? '(simulated) · ' : ''}{count(pad.trials, 'trial')}</span>
    </h1>
    <Button icon={Hand} disabled={pad.onBreak} aria-keyshortcuts="B" onclick={table.withdraw}>
      Withdrew assent<Keycap key="B" />
    </Button>
    <Button aria-keyshortcuts="Escape" onclick={() => (ending = true)}>
      End the visit…<Keycap key="Esc" />
    </Button>
  </header>
  <div class="panes" inert={carded}>
    <div class="stack">
      {#if table.problem}
        <Notice tone="bad">
          {table.problem}
          {#snippet action()}<Button
              look="quiet"
              size="small"
              icon={X}
              aria-label="Dismiss"
              onclick={() => (table.problem = '')}
            />{/snippet}
        </Notice>
      {/if}
      {#if pad.advice}<Notice tone="bad"><strong>{pad.advice}</strong></Notice>{/if}
      <ScoringPad {learner} {pad} {table} onscreen={handOver} onend={() => (ending = true)} />
    </div>
    <DataSheet {pad} {table} onscreen={handOver} />
    <div class="behaviours"><BehaviourPad {learner} /></div>
  </div>
  {#if carded && pad.turn}<Flashcard turn={pad.turn} {table} />{/if}
  {#if briefing}
    {const { round, program } = $derived(briefing)}
    <HandOver {program} submit={() => run(round)} onclose={() => (briefing = undefined)} />
  {/if}
  {#if onScreen}<ChildScreen {learner} {...onScreen} onleave={takeBack} />{/if}
  {#if ending}<EndVisit {learner} {pad} {table} onclose={() => (ending = false)} />{/if}
{:else if table.problem}
  <Empty icon={CircleAlert} title="The visit cannot go on" text={table.problem}>
    <Button onclick={() => go({ screen: 'learner', learner })}>Back</Button>
  </Empty>
{/if}

<style>
  header {
    padding: var(--space-3) var(--space-5);
  }

  h1 {
    font-size: var(--text-lg);
  }

  h1 span {
    margin-left: var(--space-2);
    font-size: var(--text-md);
    font-weight: 400;
  }

  .panes {
    grid-template-columns: minmax(0, 4fr) minmax(0, 3fr) minmax(12rem, 17rem);
    gap: var(--space-4);
    min-height: 0;
    padding: 0 var(--space-5) var(--space-5);
  }

  .behaviours {
    overflow-y: auto;
  }
</style>
