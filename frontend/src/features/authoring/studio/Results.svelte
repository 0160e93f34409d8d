<!-- @component How each of a course's problems has gone: those to check first, then the hardest. -->
<script lang="ts">
  import { ChartNoAxesColumn, Flag } from '@lucide/svelte';
  import type { Performance } from '../../../api/go/studio';
  import Badge from '../../../ui/Badge.svelte';
  import Empty from '../../../ui/Empty.svelte';
  import More from '../../../ui/More.svelte';
  import { figure } from '../../../ui/text';
  import Gist from './Gist.svelte';
  import { showConcept } from './place.svelte';
  import Scroller from './Scroller.svelte';
  import type { Watched } from './usage.svelte';

  const { course, usage }: { course: string; usage: Watched } = $props();
  const batch = 40;
  let limit = $state(batch);
  // As if each had begun with four ordinary answers, so that one miss in one answer does not top the list.
  const ease = ({ percent, answers }: Performance) => (percent * answers + 75 * 4) / (answers + 4);
  const rows = $derived(
    [...(usage.value?.problems ?? [])].sort((a, b) => Number(!a.flag) - Number(!b.flag) || ease(a) - ease(b)),
  );
</script>

<Scroller label="Results" class={['card', { stack: rows.length === 0 }]}>
  {#if !usage.value}
    <p class="padded soft" role="status">{usage.progress}</p>
  {:else if rows.length === 0}
    <Empty
      icon={ChartNoAxesColumn}
      title="No answers yet"
      text="Once learners practise this course, you will see here which problems trip them up."
    />
  {:else}
    <table>
      <thead>
        <tr>
          <th class="widest">Problem</th><th>Concept</th><th>Right unaided</th><th>Answers</th><th>
            Learners
          </th>
        </tr>
      </thead>
      <tbody>
        {#each rows.slice(0, limit) as row (row.problem)}
          <tr>
            <td>
              <button
                type="button"
                class="link"
                onclick={() => showConcept(course, row.concept, row.problem)}
              >
                {row.problem}
              </button>
              {#if row.flag}<Badge tone="warn" icon={Flag}>Strong learners miss it</Badge>{/if}
              {#if row.gist}<Gist text={row.gist} />{/if}
            </td>
            <td class="soft small" dir="auto">{row.conceptName}</td>
            <td>{row.percent}%</td>
            <td>{figure(row.answers)}</td>
            <td>{row.learners}</td>
          </tr>
        {/each}
      </tbody>
    </table>
    <More shown={limit} total={rows.length} onmore={() => (limit += batch)} />
  {/if}
</Scroller>

<style>
  .widest {
    width: 42%;
  }
</style>
