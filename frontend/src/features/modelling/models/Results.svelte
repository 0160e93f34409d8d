<!-- @component Some models' scores, the best first. -->
<script lang="ts">
  import { Check } from '@lucide/svelte';
  import type { Result } from '../../../api/go/models';
  import Badge from '../../../ui/Badge.svelte';
  import { percent } from './figures';

  interface Props {
    title: string;
    text: string;
    results: Result[];
    /** What to call the winner. */
    chosen: string;
  }

  const { title, text, results, chosen }: Props = $props();
</script>

<section class="card padded stack" aria-label={title}>
  <div>
    <h2>{title}</h2>
    <p class="soft small">{text}</p>
  </div>
  <table>
    <thead><tr><th>Model</th><th>Accuracy</th><th>AUC</th><th>Log loss</th></tr></thead>
    <tbody>
      {#each results as result, i (i)}
        <tr>
          <th scope="row">
            <span class="row wrap">
              {result.name}
              {#if result.chosen}<Badge tone="good" icon={Check}>{chosen}</Badge>{/if}
            </span>
            {#if result.note}<span class="soft small">{result.note}</span>{/if}
          </th>
          <td>{percent(result.score.accuracy)}</td>
          <td>{result.score.auc.toFixed(2)}</td>
          <td>{result.score.log_loss.toFixed(3)}</td>
        </tr>
      {/each}
    </tbody>
  </table>
</section>

<style>
  th:first-child {
    padding-inline-start: 0;
  }

  tbody th {
    font-weight: 400;
  }

  tr > :not(:first-child) {
    padding-inline-end: 0;
    text-align: end;
    white-space: nowrap;
    font-variant-numeric: tabular-nums;
  }
</style>
