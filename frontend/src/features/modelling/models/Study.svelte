<!-- @component The report's charts. -->
<script lang="ts">
  import type { Report } from '../../../api/models';
  import Segments from '../../../ui/Segments.svelte';
  import Chart from './Chart.svelte';
  import { percent, times } from './figures';
  import Panel from './Panel.svelte';

  const { report }: { report: Report } = $props();
  const height = 220;
  const measures = [
    ['accuracy', 'Accuracy'],
    ['auc', 'AUC'],
    ['f1', 'F1'],
  ] as const;
  const signals: Record<string, string> = {
    entropy: 'Entropy',
    variance: 'Variance',
    bald: 'BALD',
    irt_ambiguity: 'IRT ambiguity',
    random: 'At random',
  };

  let chosen = $state(0);
  let signal = $state('entropy');
  let measure = $state<(typeof measures)[number][0]>('accuracy');
  const study = $derived((report.studies[chosen] ?? report.studies[0])?.study);
  const curveOf = (wanted: string) => study?.signals.find((each) => each.signal === wanted);
  const shown = $derived(curveOf(signal) ?? study?.signals[0]);
  // The model in use has cut-offs of its own, one for each band of ability.
  const outcome = $derived(
    study === report.studies[0]?.study && shown?.signal === 'entropy' ? report.inUse : shown?.outcome,
  );

  const quarters = (values: number[], first: string, last: string, write: (value: number) => string) =>
    values.map((value, i) => ({
      name: [first, 'Second', 'Third', last][i] ?? '',
      value,
      text: write(value),
    }));
  const told = (bars: { name: string; text: string }[]) =>
    bars.map((bar) => `${bar.name}: ${bar.text}`).join(', ');
</script>

{#if study && shown && outcome}
  {const byAbility = $derived(quarters(outcome.deferred_by_ability, 'Weakest', 'Strongest', percent))}
  {const byDifficulty = $derived(quarters(outcome.error_ratio_by_difficulty, 'Easiest', 'Hardest', times))}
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
    >
      <Chart
        {height}
        label={told(
          shown.curve.map((at) => ({
            name: `Keeping ${percent(at.coverage)}`,
            text: percent(at[measure].value),
          })),
        )}
        draw={(charts, size) => charts.coverage(shown.curve, curveOf('random')?.curve ?? [], measure, size)}
      />
    </Panel>
    <Panel
      title="Does 70% mean 70%?"
      text="Its chances are honest where the dots lie on the dashed line. A larger dot holds more answers."
    >
      <Chart
        {height}
        label={told(
          study.calibration.map((bin) => ({
            name: `Predicted ${percent(bin.predicted)}`,
            text: `${percent(bin.observed)} right`,
          })),
        )}
        draw={(charts, size) => charts.calibration(study, size)}
      />
    </Panel>
    <Panel
      title="Is it fair across ability?"
      text="The share deferred in each quarter of the learners. It is fair if all are near the dashed line."
    >
      <Chart
        {height}
        label={told(byAbility)}
        draw={(charts, size) => charts.bars(byAbility, report.share, size)}
      />
    </Panel>
    <Panel
      title="Does it defer the right calls?"
      text="How many times as often a deferred call is wrong as a kept one, in each quarter of the problems. Above the dashed line is good."
    >
      <Chart
        {height}
        label={told(byDifficulty)}
        draw={(charts, size) => charts.bars(byDifficulty, 1, size)}
      />
    </Panel>
    <Panel
      title="Is it less sure when it is wrong?"
      text="Mean entropy was {study.entropy.right.toFixed(
        2,
      )} for the calls that it got right (solid) and {study.entropy.wrong.toFixed(
        2,
      )} for the others (dashed)."
    >
      <Chart
        {height}
        label="The spread of entropy among right and wrong calls"
        draw={(charts, size) => charts.entropy(study, size)}
      />
    </Panel>
    {#if study.explained}
      {const explained = $derived([
        {
          name: 'Linear model',
          value: Math.max(study.explained.linear, 0),
          text: percent(study.explained.linear),
        },
        {
          name: 'Random forest',
          value: Math.max(study.explained.forest, 0),
          text: percent(study.explained.forest),
        },
      ])}
      <Panel
        title="Could something simpler tell?"
        text="How much of the network’s doubt (BALD) follows from difficulty, ability, IRT ambiguity and earlier exposure. The dashed line is all of it."
      >
        <Chart {height} label={told(explained)} draw={(charts, size) => charts.bars(explained, 1, size)} />
      </Panel>
    {:else}
      {const gains = $derived(
        study.signals.map(({ signal, outcome }) => ({
          name: signals[signal] ?? signal,
          value: outcome.accuracy_gain,
          text: (100 * outcome.accuracy_gain).toFixed(1),
        })),
      )}
      <Panel
        title="Which sign of doubt is best?"
        text="Points of accuracy gained by deferring {percent(
          report.share,
        )}. Only networks have variance and BALD."
      >
        <Chart {height} label={told(gains)} draw={(charts, size) => charts.bars(gains, 0, size)} />
      </Panel>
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
