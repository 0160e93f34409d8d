<!-- @component Takes behaviour data for as long as it is mounted: in the open visit, or `alone`. -->
<script lang="ts">
  import { Pause, Play, Plus, Undo2, Volume2, VolumeOff } from '@lucide/svelte';
  import { untrack } from 'svelte';
  import { keepAwake } from '../../../shell/idle';
  import { status } from '../../../shell/status.svelte';
  import Button from '../../../ui/Button.svelte';
  import { hotkeys, numberKeys, type Hotkeys } from '../../../ui/hotkeys';
  import { isHeld } from '../../../ui/keyboard';
  import Keycap from '../../../ui/Keycap.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import { releaseSound } from '../../../ui/sound';
  import { stopwatch } from '../../../ui/text';
  import ContextChoices from './ContextChoices.svelte';
  import CounterButton from './CounterButton.svelte';
  import DefineDialog from './DefineDialog.svelte';
  import { Observation } from './observation.svelte';

  const { learner, alone = false }: { learner: string; alone?: boolean } = $props();
  const observation = untrack(() => new Observation(learner, alone));
  const { pad, elapsed, problem, audible } = $derived(observation);
  const counters = $derived(pad?.counters ?? []);
  const locked = $derived(!!status.current?.asleep && !status.current.sample);
  let defining = $state(false);

  $effect(() => untrack(() => observation.begin()));
  $effect(() => {
    if (!locked) untrack(() => observation.carryOn());
  });
  $effect(() => releaseSound);
  $effect(keepAwake); // with nothing to count, an observer touches nothing

  // A key with no behaviour is taken too: a slip onto T must not leave for Today.
  const letters = ['Q', 'W', 'E', 'R', 'T', 'Y'];
  const tapAt = (index: number) => counters[index] && observation.tap(counters[index].id);
  const keys: Hotkeys = {
    ...Object.fromEntries(letters.map((letter, index) => [letter.toLowerCase(), () => tapAt(index)])),
    // Nor may a slip onto the row above turn to another tab, which would end the observation.
    ...(untrack(() => alone) && numberKeys(9, () => undefined)),
    z: observation.undo,
  };

  function defined() {
    defining = false;
    observation.carryOn();
  }

  // Behind the child's screen the same keys work with the hold key.
  function onkeydowncapture(event: KeyboardEvent) {
    if (locked) return;
    if (isHeld(event) || !document.querySelector('dialog[data-child]'))
      hotkeys(keys, { anywhere: true })(event);
  }

  // A click leaves the focus where it was, or Space would press the same button again.
  const onmousedown = (event: MouseEvent) => event.preventDefault();
</script>

<svelte:window {onkeydowncapture} />

<section class="card" aria-label="Behaviours">
  <div class="stack" role="presentation" {onmousedown}>
    <header class="row tight">
      <div class="grow">
        <h2 class="eyebrow">Behaviours</h2>
        {#if pad && counters.length > 0}
          <p class="small" role="timer">
            {stopwatch(pad.observed + elapsed)}
            {pad.watching ? 'observed' : 'so far. Paused'}
          </p>
        {/if}
      </div>
      {#if counters.some(({ interval }) => interval)}
        <Button
          look="quiet"
          size="small"
          icon={audible ? Volume2 : VolumeOff}
          aria-label={audible ? 'Silence the cues' : 'Sound the cues'}
          onclick={() => (observation.audible = !audible)}
        />
      {/if}
      {#if counters.length > 0}
        <Button
          look="quiet"
          size="small"
          icon={pad?.watching ? Pause : Play}
          aria-label={pad?.watching ? 'Pause observing' : 'Go on observing'}
          onclick={pad?.watching ? observation.pause : observation.resume}
        />
      {/if}
      <Button
        look="quiet"
        size="small"
        icon={Plus}
        aria-label="Add a behaviour"
        onclick={() => (defining = true)}
      />
    </header>

    {#each counters as counter, index (counter.id)}
      <CounterButton {counter} key={letters[index]} {elapsed} onclick={() => tapAt(index)} />
    {:else}
      {#if pad}<p class="soft small">None defined. Add one to count or time it with a single key.</p>{/if}
    {/each}

    {#if counters.length > 0}
      <Button
        look="quiet"
        size="small"
        icon={Undo2}
        disabled={!pad?.undo}
        aria-keyshortcuts="Z"
        onclick={observation.undo}
      >
        <span class="clip">Undo <bdi>{pad?.undo}</bdi></span><Keycap key="Z" />
      </Button>
    {/if}
    {#if problem}<Notice tone="bad">{problem}</Notice>{/if}
    {#if pad?.latest}<ContextChoices latest={pad.latest} onchange={observation.explain} />{/if}
  </div>
</section>

{#if defining}<DefineDialog {learner} onclose={defined} />{/if}

<style>
  section {
    padding: var(--space-3);
  }

  .stack {
    gap: var(--space-2);
  }

  [role='timer'] {
    font-variant-numeric: tabular-nums;
  }
</style>
