<script lang="ts">
  import type { ImportReport } from '../../api';
  import Notice from '../../ui/Notice.svelte';
  import { count, dayName, some } from '../../ui/text';

  const { report }: { report: ImportReport } = $props();
  const { firstDay, lastDay, undated } = $derived(report);

  const facts = $derived(
    Object.entries({
      Trials: `${report.added.toLocaleString('en')} new, ${report.alreadyPresent.toLocaleString('en')} already here`,
      'Other entries':
        report.decisions > 0 && `${count(report.decisions, 'new decision')}, such as names and overrides`,
      'New learners': some(report.newLearners),
      'Your learners': some(report.existingLearners),
      Courses: some(
        report.courses.map(
          ({ name, bare, concepts }) =>
            `${name} (${count(concepts, 'concept')}${bare ? ', no lessons' : ''})`,
        ),
      ),
      When: [
        firstDay && [...new Set([firstDay, lastDay])].map(dayName).join(' to '),
        undated > 0 && count(undated, 'undated row'),
      ]
        .filter(Boolean)
        .join(', and '),
    }).filter(([, value]) => value),
  );
</script>

<dl>
  {#each facts as [label, value] (label)}
    <dt class="soft">{label}</dt>
    <dd>{value}</dd>
  {/each}
</dl>
{#each report.notices as notice, i (i)}<Notice tone="warn">{notice}</Notice>{/each}
{#if report.rows.length > 0}
  <table class="small">
    <caption class="eyebrow">The first rows, as they were understood</caption>
    <thead><tr><th>Learner</th><th>Concept</th><th>Outcome</th><th>Kind</th><th>When</th></tr></thead>
    <tbody>
      {#each report.rows.slice(0, 5) as row, i (i)}
        <tr>
          <td><bdi>{row.learner}</bdi></td>
          <td><bdi>{row.concept}</bdi></td>
          <td>{row.outcome}{row.prompt && ` (${row.prompt})`}</td>
          <td>{row.kind}</td>
          <td>{dayName(row.time.slice(0, 10))} {row.time.slice(11, 16)}</td>
        </tr>
      {/each}
    </tbody>
  </table>
{/if}

<style>
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: var(--space-1) var(--space-5);
  }

  caption {
    text-align: start;
  }

  td,
  th {
    padding: var(--space-1) var(--space-3) var(--space-1) 0;
  }
</style>
