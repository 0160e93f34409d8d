<script lang="ts">
  import type { ImportReport } from '../../../api';
  import { count, dayName, figure, some } from '../../../ui/text';
  import Facts from './Facts.svelte';

  const { report }: { report: ImportReport } = $props();
  const { firstDay, lastDay, undated } = $derived(report);

  const facts = $derived({
    Trials: `${figure(report.added)} new, ${figure(report.alreadyPresent)} already here`,
    'Read anew':
      report.reread > 0 && `${figure(report.reread)} of those here will take this course or these dates`,
    'Other entries':
      report.decisions > 0 && `${count(report.decisions, 'new decision')}, such as names and overrides`,
    'New learners': some(report.newLearners),
    'Your learners': some(report.existingLearners),
    Courses: some(
      report.courses.map(
        ({ name, bare, concepts }) => `${name} (${count(concepts, 'concept')}${bare ? ', no lessons' : ''})`,
      ),
    ),
    'Counted as prompts': some(report.prompts, 8),
    When: [
      firstDay && [...new Set([firstDay, lastDay])].map(dayName).join(' to '),
      undated > 0 && count(undated, 'undated row'),
    ]
      .filter(Boolean)
      .join(', and '),
  });
</script>

<Facts {facts} notices={report.notices} />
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
  caption {
    text-align: start;
  }

  td,
  th {
    padding: var(--space-1) var(--space-3) var(--space-1) 0;
  }
</style>
