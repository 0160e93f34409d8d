<script lang="ts">
  import { CircleQuestionMark } from '@lucide/svelte';
  import { Status, type Concept } from '../../../api';
  import type { Result } from '../../../api/go/placement';
  import Badge from '../../../ui/Badge.svelte';
  import More from '../../../ui/More.svelte';
  import { standingOf } from '../../../ui/standing';
  import { groundsOf, isUncertain, paceOf } from './findings';

  const { result, onopen }: { result: Result; onopen: (concept: Concept) => void } = $props();
  const batch = 100;
  let limit = $state(batch);
</script>

<div class="card">
  <table>
    <thead>
      <tr><th>Concept</th><th>State</th><th>Chance known</th><th>Evidence</th><th>Pace of practice</th></tr>
    </thead>
    <tbody>
      {#each result.findings.slice(0, limit) as finding (`${finding.key.course}:${finding.key.concept}`)}
        {const { concept } = $derived(finding)}
        {const { label, icon } = $derived(standingOf(concept))}
        <tr>
          <td>
            <button type="button" class="link" dir="auto" onclick={() => onopen(concept)}>
              {concept.name}
            </button>
          </td>
          <td>
            <Badge tone={concept.status === Status.Mastered || concept.frontier ? 'good' : 'neutral'} {icon}>
              {label}
            </Badge>
          </td>
          <td class="whole">
            {finding.informed ? `${finding.percent}%` : '–'}
            {#if isUncertain(finding)}<Badge tone="warn" icon={CircleQuestionMark}>Uncertain</Badge>{/if}
          </td>
          <td class="small">{finding.ruling ? 'Overruled' : groundsOf(finding)}</td>
          <td class="soft small whole">{paceOf(finding)}</td>
        </tr>
      {/each}
    </tbody>
  </table>
</div>
<More shown={limit} total={result.findings.length} onmore={() => (limit += batch)} />

<style>
  .card {
    padding: var(--space-1) var(--space-3);
  }

  th {
    white-space: nowrap;
  }
</style>
