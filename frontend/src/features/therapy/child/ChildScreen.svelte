<!-- @component Matching to sample. It fills the screen, and only an adult can leave it. -->
<script lang="ts">
  import { Cloud, Lock, Star } from '@lucide/svelte';
  import { untrack } from 'svelte';
  import { on } from 'svelte/events';
  import { visits } from '../../../api';
  import type { Round } from '../../../api/go/visit';
  import { isHeld, namesOf } from '../../../ui/keyboard';
  import { releaseSound } from '../../../ui/sound';
  import AdultGate from './AdultGate.svelte';
  import Card from './Card.svelte';
  import type { Loaded } from './media';
  import { createQuietGate } from './quiet';
  import { RoundClock } from './round.svelte';

  const {
    learner,
    round,
    media,
    onleave,
  }: { learner: string; round: Round; media: Loaded; onleave: (problem: string) => void } = $props();
  const clock = untrack(() => new RoundClock(learner, round, media));
  const { board, stage } = $derived(clock);
  const trial = $derived(board?.trial);
  const showsArray = $derived(['comparisons', 'storing', 'praise', 'showing'].includes(stage));

  const cheers = { over: 'All done', reward: 'Well done', thanks: 'Good joining in' };

  const afterPause = createQuietGate();
  let deliberate = false;
  let gate = $state<AdultGate>();
  let asking = $state(false);

  function ask() {
    clock.suspend();
    asking = true;
  }

  async function leave(withdrew: boolean) {
    if (withdrew) await clock.withdraw();
    onleave(clock.problem);
  }

  // Takes every key before the screens underneath, or the web view, can act on it.
  function onkeydown(event: KeyboardEvent) {
    event.preventDefault();
    event.stopImmediatePropagation();
    const withdraws = isHeld(event) && namesOf(event).includes('b');
    const position = namesOf(event).find((name) => /^[1-6]$/.test(name));
    if (isHeld(event) && !withdraws) return; // the adult's, for behaviours
    const quiet = afterPause(event.timeStamp) && !event.repeat;
    if (withdraws) void clock.withdraw();
    else if (asking) gate?.press(event);
    else if (!quiet) return;
    else if (event.key === 'Escape') ask();
    else if (event.key === ' ' || event.key === 'Enter') clock.observe();
    else if (position) clock.choose(Number(position) - 1);
  }

  function lock(screen: HTMLDialogElement) {
    screen.showModal();
    void visits.lock(true);
    untrack(() => clock.start());
    const stops = [
      on(window, 'keydown', onkeydown, { capture: true }),
      on(window, 'pointerdown', (event) => (deliberate = afterPause(event.timeStamp)), { capture: true }),
      ...['contextmenu', 'cancel', 'wheel'].map((name) =>
        on(screen, name, (event) => event.preventDefault(), { passive: false }),
      ),
    ];
    return () => {
      for (const stop of stops) stop();
      clock.stop();
      releaseSound();
      void visits.lock(false);
    };
  }

  function lookOf(position: number) {
    if (stage === 'praise' || stage === 'showing') return position === clock.marked ? stage : 'dim';
    if (!clock.prompting || !trial) return 'plain';
    // Dimming is done to the others; the other prompts are done to the match.
    return (position === trial.promptAt) === (trial.prompt === 'dim') ? 'plain' : trial.prompt;
  }
</script>

<dialog aria-label="Matching" data-child {@attach lock}>
  <div class="top">
    <button type="button" class="lock" aria-label="Leave, for an adult" onclick={ask}>
      <Lock size={18} aria-hidden="true" />
    </button>
    {#if board?.slots}
      <div class="tokens" role="img" aria-label="{clock.tokens} of {board.slots} tokens">
        {#each { length: board.slots }, slot (slot)}<Star
            size={40}
            class={slot < clock.tokens ? 'earned' : ''}
            aria-hidden="true"
          />{/each}
      </div>
    {/if}
    {#if stage === 'over' && board?.advice}
      <p class="say advice" role="alert">{board.advice}</p>
    {:else}
      <p class="say">{stage === 'sample' || stage === 'comparisons' ? trial?.say : ''}</p>
    {/if}
  </div>

  {#if stage === 'over' || stage === 'reward' || stage === 'thanks'}
    <div class="middle" role="status">
      {#if stage === 'reward' && board && (board.reward.picture || board.reward.text)}
        <Card stimulus={board.reward} {media} label="Reward" look="reward" />
      {:else if board?.onBreak}
        <Cloud size={220} strokeWidth={1.25} color="var(--accent)" aria-hidden="true" />
        <h2>Break time</h2>
      {:else}
        <Star size={220} class="earned" aria-hidden="true" />
        <h2>{cheers[stage]}</h2>
      {/if}
    </div>
  {:else if trial && stage !== 'pause'}
    {#key trial.id}
      <div class="middle" style:--across={Math.max(trial.comparisons.length, 4)}>
        <Card
          stimulus={trial.sample}
          {media}
          label="Sample"
          face={trial.face}
          look={stage === 'sample' ? 'inviting' : 'plain'}
          ontouch={() => deliberate && clock.observe()}
        />
        <div
          class="array"
          role="group"
          aria-label="Comparisons"
          style:visibility={showsArray ? 'visible' : 'hidden'}
        >
          {#each trial.comparisons as stimulus, position (position)}
            <Card
              {stimulus}
              {media}
              label="Comparison {position + 1}"
              look={lookOf(position)}
              face={trial.face}
              ontouch={() => deliberate && clock.choose(position)}
            />
          {/each}
        </div>
      </div>
    {/key}
  {/if}

  <AdultGate bind:this={gate} bind:open={asking} onpass={leave} />
</dialog>

<style>
  dialog {
    display: flex;
    flex-direction: column;
    width: 100vw;
    max-width: none;
    height: 100vh;
    max-height: none;
    padding: 0;
    overflow: hidden;
    border: 0;
    background: var(--page);
    color: inherit;
    touch-action: none;
    user-select: none;
  }

  .top {
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    align-items: center;
  }

  .lock {
    display: grid;
    place-items: center;
    width: var(--touch);
    height: var(--touch);
    outline: none;
    color: var(--line-strong);
  }

  .tokens {
    display: flex;
    gap: var(--space-2);
    color: var(--line-strong);
  }

  dialog :global(.earned) {
    color: #b97d00;
    fill: #ffc933;
  }

  .say {
    grid-column: 3;
    padding-right: var(--space-5);
    color: var(--ink-soft);
    text-align: end;
  }

  .advice {
    color: var(--bad);
    font-weight: 700;
  }

  .middle {
    --card: min(34vh, 84vw / var(--across, 4));
    display: flex;
    flex: 1;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 11vh;
    padding-bottom: 4vh;
  }

  .middle[role='status'] {
    gap: var(--space-4);
  }

  h2 {
    font-size: calc(1.5 * var(--text-2xl));
  }

  .array {
    display: flex;
    justify-content: space-evenly;
    width: 100%;
  }
</style>
