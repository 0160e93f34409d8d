<script lang="ts">
  import { Paper, shell, type Teaching } from '../../../api';
  import { createQueue } from '../../../api/queue';
  import { refreshStatus } from '../../../shell/status.svelte';
  import Checked from '../../../ui/Checked.svelte';
  import { editable } from '../../../ui/editable.svelte';
  import Segments from '../../../ui/Segments.svelte';
  import Setting from '../../../ui/Setting.svelte';
  import { toasts } from '../../../ui/toasts.svelte';

  const { teaching }: { teaching: Teaching } = $props();
  const papers = [
    [Paper.A4, 'A4'],
    [Paper.Letter, 'Letter'],
  ] as const;

  const percent = (share: () => number) => editable(() => Math.round(share() * 100));
  const minutes = editable(() => teaching.lesson_minutes);
  const paper = editable(() => teaching.paper);
  const low = percent(() => teaching.zone_low);
  const high = percent(() => teaching.zone_high);
  const predictions = percent(() => teaching.defer_share);
  const explanations = percent(() => teaching.unsure_share);

  // Each change waits to see the one before, or it would put the old value back.
  const inTurn = createQueue();
  const change = inTurn(async (part: Partial<Teaching>) => {
    await shell.setTeaching({ ...teaching, ...part });
    await refreshStatus();
    toasts.show({ text: 'Saved.' });
  });
</script>

<Setting title="Lessons" text="The usual length of a lesson, and the paper that you print on.">
  <Checked store={() => change({ lesson_minutes: minutes.value })}>
    <div class="row">
      <input type="number" required aria-label="Minutes in a lesson" bind:value={minutes.value} /> minutes
    </div>
  </Checked>
  <Checked store={() => change({ paper: paper.value })}>
    <Segments label="Paper" options={papers} bind:value={paper.value} />
  </Checked>
</Setting>

<Setting
  title="A fair chance"
  text="Practice prefers problems that the learner is this likely to solve alone."
>
  <Checked store={() => change({ zone_low: low.value / 100, zone_high: high.value / 100 })}>
    <div class="row">
      <input type="number" required aria-label="Lowest fair chance, in percent" bind:value={low.value} /> to
      <input type="number" required aria-label="Highest fair chance, in percent" bind:value={high.value} /> %
    </div>
  </Checked>
</Setting>

<Setting title="Left to you" text="Foothold does not act on the calls that it is least sure of.">
  <Checked
    store={() => change({ defer_share: predictions.value / 100, unsure_share: explanations.value / 100 })}
  >
    <div class="row wrap">
      <input
        type="number"
        required
        aria-label="Percent of predictions left to you"
        bind:value={predictions.value}
      />
      <span class="unit">% of predictions</span>
      <input
        type="number"
        required
        aria-label="Percent of explanations left to you"
        bind:value={explanations.value}
      />
      % of explanations
    </div>
  </Checked>
</Setting>

<style>
  input {
    width: 5rem;
  }

  .unit {
    margin-right: var(--space-4);
  }
</style>
