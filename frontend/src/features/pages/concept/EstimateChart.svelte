<script lang="ts">
  import type { Line } from '../../../api';
  import Chart from '../../../ui/Chart.svelte';

  const { lines, total, threshold }: { lines: Line[]; total: number; threshold: number } = $props();
</script>

<figure>
  <Chart
    label="The estimate after each trial. The list below gives the same figures."
    height={170}
    from={import('./chart')}
    draw={({ estimateChart }, { width }) => estimateChart(lines, total, threshold, width)}
  />
  <figcaption class="row soft small">
    <span class="grow">
      The estimate after each trial{lines.length < total ? ` (the latest ${lines.length})` : ''}
    </span>
    <span><b class="right">●</b> right</span>
    <span><b class="wrong">✕</b> wrong</span>
    <span><b>○</b> left it alone</span>
  </figcaption>
</figure>

<style>
  figcaption {
    gap: var(--space-4);
  }

  .right {
    color: var(--accent);
  }

  .wrong {
    color: var(--bad);
  }
</style>
