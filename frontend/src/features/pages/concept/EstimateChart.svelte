<script lang="ts" module>
  const charts = import('./chart');
</script>

<script lang="ts">
  import type { Line } from '../../../api';

  const { lines, total, threshold }: { lines: Line[]; total: number; threshold: number } = $props();
  let width = $state(0);
</script>

<figure bind:clientWidth={width}>
  <div
    class="plot"
    role="img"
    aria-label="The estimate after each trial. The list below gives the same figures."
  >
    {#await charts then { estimateChart }}
      <div
        aria-hidden="true"
        {@attach (node) => node.replaceChildren(estimateChart(lines, total, threshold, width))}
      ></div>
    {/await}
  </div>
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
  .plot {
    height: 170px;
  }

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
