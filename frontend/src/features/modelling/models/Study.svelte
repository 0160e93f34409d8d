<!-- @component The report's charts. -->
<script lang="ts">
  import { Signal } from '../../../api/go/deferral';
  import type { Report } from '../../../api/go/models';
  import Segments from '../../../ui/Segments.svelte';
  import { percent, times } from './figures';
  import Panel from './Panel.svelte';

  const { report }: { report: Report } = $props();
  const measures = [
    ['accuracy', 'Accuracy'],
    ['auc', 'AUC'],
    ['f1', 'F1'],
  ] as const;
  const signals: Record<Signal, string> = {
    entropy: 'Entropy',
    variance: 'Variance',
    bald: 'BALD',
    irt_ambiguity: 'IRT ambiguity',
    random: 'At random',
  };

  let chosen = $state(0);
  let signal = $state(Signal.Entropy);
  let measure = $state<(typeof measures)[number][0]>('accuracy');
  const study = $derived((report.studies[chosen] ?? report.studies[0])?.study);
  const curveOf = (wanted: Signal) => study?.signals.find((each) => each.signal === wanted);
  const shown = $derived(curveOf(signal) ?? study?.signals[0]);
  // The model in use has cut-offs of its own, one for each band of ability.
  const outcome = $derived(
    study === report.studies[0]?.study && shown?.signal === Signal.Entropy ? report.inUse : shown?.outcome,
  );

  const quarters = (values: number[], first: string, last: string, write: (value: number) => string) =>
    values.map((value, i) => ({
      name: [first, 'Second', 'Third', last][i] ?? '',
      value,
      text: write(value),
    }));
  const share = (name: string, value: number) => ({ name, value: Math.max(value, 0), text: percent(value) });
  const told = (bars: { name: string; text: string }[]) =>
    bars.map((bar) => `${bar.name}: ${bar.text}`).join(', ');
</script>

{#if study && shown && outcome}
  {const byAbility = $derived(quarters(outcome.deferred_by_ability, 'Weakest', 'Strongest', percent))}
  {const byDifficulty = $derived(quarters(outcome.error_ratio_by_difficulty, 'Easiest', 'Hardest', times))}
  {const right = $derived(study.entropy.right.toFixed(2))}
  {const wrong = $derived(study.entropy.wrong.toFixed(2))}
  <div class="row wrap loose">
    <label class="row">
      Model
      <select bind:value={chosen}>
        {#each report.studies as { name }, i (i)}<option value={i}>
            {name}{i === 0 ? ' (in use)' : ''}
          </option>{/each}
      </select>
    </label>
    <label class="row">
      Unsure by
      <select bind:value={() => shown.signal, (value) => (signal = value)}>
        {#each study.signals as each (each.signal)}<option value={each.signal}>
            {signals[each.signal]}
          </option>{/each}
      </select>
    </label>
    <Segments label="Measure" options={measures} bind:value={measure} />
  </div>

  <div class="panels">
    <Panel
      title="Does deferring help?"
      text="The calls that it keeps should get better as it defers more. The band is the 95% interval, and the dashed line defers at random."
      label={told(
        shown.curve.map((at) => ({
          name: `Keeping ${percent(at.coverage)}`,
          text: percent(at[measure].value),
        })),
      )}
      draw={(charts, size) =>
        charts.coverage(shown.curve, curveOf(Signal.Random)?.curve ?? [], measure, size)}
    />
    <Panel
      title="Does 70% mean 70%?"
      text="Its chances are honest where the dots lie on the dashed line. A larger dot holds more answers."
      label={told(
        study.calibration.map((bin) => ({
          name: `Predicted ${percent(bin.predicted)}`,
          text: `${percent(bin.observed)} right`,
        })),
      )}
      draw={(charts, size) => charts.calibration(study, size)}
    />
    <Panel
      title="Is it fair across ability?"
      text="The share deferred in each quarter of the learners. It is fair if all are near the dashed line."
      label={told(byAbility)}
      draw={(charts, size) => charts.bars(byAbility, report.share, size)}
    />
    <Panel
      title="Does it defer the right calls?"
      text="How many times as often a deferred call is wrong as a kept one, in each quarter of the problems. Above the dashed line is good."
      label={told(byDifficulty)}
      draw={(charts, size) => charts.bars(byDifficulty, 1, size)}
    />
    <Panel
      title="Is it less sure when it is wrong?"
      text="Mean entropy was {right} for the calls that it got right (solid) and {wrong} for the others (dashed)."
      label="The spread of entropy among right and wrong calls"
      draw={(charts, size) => charts.entropy(study, size)}
    />
    {#if study.explained}
      {const explained = $derived([
        share('Linear model', study.explained.linear),
        share('Random forest', study.explained.forest),
      ])}
      <Panel
        title="Could something simpler tell?"
        text="How much of the network’s doubt (BALD) follows from difficulty, ability, IRT ambiguity and earlier exposure. The dashed line is all of it."
        label={told(explained)}
        draw={(charts, size) => charts.bars(explained, 1, size)}
      />
    {:else}
      {const gains = $derived(
        study.signals.map(({ signal, outcome }) => ({
          name: signals[signal],
          value: outcome.accuracy_gain,
          text: (100 * outcome.accuracy_gain).toFixed(1),
        })),
      )}
      <Panel
        title="Which sign of doubt is best?"
        text="Points of accuracy gained by deferring {percent(
          report.share,
        )}. Only networks have variance and BALD."
        label={told(gains)}
        draw={(charts, size) => charts.bars(gains, 0, size)}
      />
    {/if}
  </div>
{/if}

<style>
  .panels {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(22rem, 1fr));
    gap: var(--space-3);
  }
</style>
