<!-- @component An imaginary learner, to show what each BKT parameter does. -->
<script lang="ts">
  import { Check, Eraser, Undo2, X } from '@lucide/svelte';
  import { models, query } from '../../../api';
  import type { Params } from '../../../api/go/bkt';
  import { Zone } from '../../../api/go/models';
  import Button from '../../../ui/Button.svelte';
  import Chart from '../../../ui/Chart.svelte';
  import { editable } from '../../../ui/editable.svelte';
  import { hotkeys } from '../../../ui/hotkeys';
  import Loaded from '../../../ui/Loaded.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import { count } from '../../../ui/text';
  import Figure from './Figure.svelte';
  import { parameters, percent } from './figures';

  interface Props {
    /** The values to start from, and whose they are. */
    start: { name: string; params: Params };
    answers: boolean[];
  }

  let { start, answers = $bindable() }: Props = $props();
  const sliders = editable(() => start.params);
  const params = $derived(sliders.value);
  const traced = query(async () => {
    const given = answers;
    return { answers: given, simulation: await models.simulate(params, given) };
  });

  const zones = { [Zone.Below]: 'Below it', [Zone.Within]: 'In it', [Zone.Above]: 'Above it' };
  const right = () => (answers = [...answers, true]);
  const wrong = () => (answers = [...answers, false]);
  const undo = () => (answers = answers.slice(0, -1));
  const clear = () => (answers = []);
</script>

<!-- Ahead of a message's Undo, which has the same key. -->
<svelte:window onkeydowncapture={hotkeys({ 1: right, 0: wrong, u: undo, x: clear })} />

<div class="simulator">
  <section class="card padded stack" aria-label="Parameters">
    <div>
      <h2>Four chances</h2>
      <p class="soft small">{sliders.edited ? 'Your own values' : start.name}</p>
    </div>
    {#each parameters as { id, name, means } (id)}
      <label class="stack tight">
        <span class="row"><strong class="grow">{name}</strong>{percent(params[id])}</span>
        <input
          type="range"
          min="0"
          max="1"
          step="0.01"
          aria-label={name}
          aria-valuetext={percent(params[id])}
          bind:value={() => params[id], (value) => (sliders.value = { ...params, [id]: value })}
        />
        <span class="soft small">{means}</span>
      </label>
    {/each}
    <Button disabled={!sliders.edited} onclick={() => sliders.reset()}>Reset the sliders</Button>
    <p class="soft small">Nothing here touches a course or a learner.</p>
  </section>

  <section class="card padded stack" aria-label="Estimate">
    <div class="row wrap">
      <Button look="primary" icon={Check} onclick={right}>Right answer</Button>
      <Button icon={X} onclick={wrong}>Wrong answer</Button>
      <span class="grow"></span>
      <Button look="quiet" icon={Undo2} disabled={!answers.length} onclick={undo}>Undo</Button>
      <Button look="quiet" icon={Eraser} disabled={!answers.length} onclick={clear}>Clear</Button>
    </div>
    <Loaded query={traced}>
      {#snippet children({ answers, simulation })}
        {const now = $derived(simulation.moments.at(-1))}
        {#if now}
          <dl class="row loose">
            <Figure
              name="Knows it"
              value="{now.learnedPercent}%"
              note="After {count(answers.length, 'answer')}"
            />
            <Figure name="Chance of solving" value="{now.solvePercent}%" note="The next problem, alone" />
            <Figure
              name="Zone of proximal development"
              value={zones[simulation.zone]}
              note={simulation.advice}
            />
          </dl>
          <Chart
            from={import('./charts')}
            label="After each answer, knows it: {simulation.moments
              .map((m) => `${m.learnedPercent}%`)
              .join(', ')}"
            height={300}
            draw={(charts, size) => charts.trace(simulation, answers, size)}
          />
          <p class="row wrap loose soft small">
            <span><b class="right">●</b> knows it, after a right answer</span>
            <span><b class="wrong">✕</b> after a wrong one</span>
            <span>■ chance of solving</span>
          </p>
          <p role="status">{simulation.change}</p>
          <p class="soft small">
            The zone is a chance of solving from {percent(simulation.zoneLow)} to {percent(
              simulation.zoneHigh,
            )}. Moving on also needs a run of right answers too long to be luck, and mastery rests on the
            whole history.
          </p>
        {:else}
          <Notice tone="warn">{simulation.refusal}</Notice>
        {/if}
      {/snippet}
    </Loaded>
  </section>
</div>

<style>
  .simulator {
    display: grid;
    grid-template-columns: 16rem minmax(0, 1fr);
    gap: var(--space-3);
  }

  .right {
    color: var(--accent);
  }

  .wrong {
    color: var(--bad);
  }

  input[type='range'] {
    min-height: 1.5rem;
    padding: 0;
    border: 0;
    background: none;
    accent-color: var(--accent);
    appearance: auto;
  }
</style>
