<!-- @component The two figures behind a concept's page: one decides mastery, and one paces lessons. -->
<script lang="ts">
  import type { Evidence } from '../../../api';
  import EstimateChart from './EstimateChart.svelte';

  const { evidence }: { evidence: Evidence } = $props();
  const { concept, params, lines, total } = $derived(evidence);
  const percent = new Intl.NumberFormat('en', { style: 'percent', maximumFractionDigits: 1 });
</script>

<div class="stack small">
  <p>
    <strong>What is said</strong> rests on every first answer, tallies too. It allows for a learner who stays
    half right, and counts help or no answer as a miss.
    {#if concept.recent.total > 0}By that, the chance that this is known is {evidence.knowsPercent}%.{/if}
    {evidence.isTarget
      ? 'The program’s criterion decides mastery.'
      : `Mastery takes ${evidence.barPercent}% and a later day, and is withdrawn below 50%.`}
  </p>
  <p>
    <strong>The pace of teaching</strong> follows a quicker estimate, now {concept.percent}%. A few right
    answers raise it, so it is no claim about the learner. It starts at {percent.format(params.prior)}, and
    allows for a slip {percent.format(params.slip)} of the time, a lucky guess (by the number of choices, or else
    {percent.format(params.guess)}), and a {percent.format(params.learn)} chance of learning from each problem.
    {#if evidence.velocity !== 1}Placement has set where it starts, and multiplied the course’s chance of
      learning by {evidence.velocity.toFixed(2)}.{/if}
  </p>
  {#if total > 0}<EstimateChart {lines} {total} threshold={evidence.threshold} />{/if}
</div>

<style>
  div {
    margin-top: var(--space-3);
  }
</style>
