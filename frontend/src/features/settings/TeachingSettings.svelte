<script lang="ts">
  import { Paper, shell, type Teaching } from '../../api';
  import { refreshStatus } from '../../shell/status.svelte';
  import Segments from '../../ui/Segments.svelte';
  import { attempt } from '../../ui/toasts.svelte';
  import Setting from './Setting.svelte';

  const { teaching }: { teaching: Teaching } = $props();
  const papers = [
    [Paper.A4, 'A4'],
    [Paper.Letter, 'Letter'],
  ] as const;

  const change = (part: Partial<Teaching>) =>
    attempt(() => shell.setTeaching({ ...teaching, ...part }).finally(refreshStatus), { text: 'Saved.' });
</script>

{#snippet figure(label: string, name: Exclude<keyof Teaching, 'paper'>, scale: number)}
  <input
    type="number"
    aria-label={label}
    value={Math.round(teaching[name] * scale)}
    onchange={({ currentTarget }) => change({ [name]: Math.round(Number(currentTarget.value)) / scale })}
  />
{/snippet}

<Setting title="Lessons" text="The usual length of a lesson, and the paper that you print on.">
  <div class="row wrap">
    {@render figure('Minutes in a lesson', 'lesson_minutes', 1)}
    <span class="unit">minutes</span>
    <Segments label="Paper" options={papers} value={teaching.paper} onchange={(paper) => change({ paper })} />
  </div>
</Setting>

<Setting
  title="A fair chance"
  text="Practice prefers problems that the learner is this likely to solve alone."
>
  <div class="row">
    {@render figure('Lowest fair chance, in percent', 'zone_low', 100)} to
    {@render figure('Highest fair chance, in percent', 'zone_high', 100)} %
  </div>
</Setting>

<Setting title="Left to you" text="Foothold does not act on the calls that it is least sure of.">
  <div class="row wrap">
    {@render figure('Percent of predictions left to you', 'defer_share', 100)}
    <span class="unit">% of predictions</span>
    {@render figure('Percent of explanations left to you', 'unsure_share', 100)} % of explanations
  </div>
</Setting>

<style>
  input {
    width: 5rem;
  }

  .unit {
    margin-right: var(--space-4);
  }
</style>
