<script lang="ts">
  import type { Graph, Row as GraphRow } from '../../../api/go/series';
  import Menu, { type MenuItem } from '../../../ui/Menu.svelte';
  import More from '../../../ui/More.svelte';
  import { dayName } from '../../../ui/text';

  const { graph, actions }: { graph: Graph; actions: (row: GraphRow) => MenuItem[] } = $props();
  const batch = 30;
  let limit = $state(batch);
  const rows = $derived(graph.rows.slice(-limit).toReversed());
</script>

<div class="frame">
  <table class="small" aria-label="Sessions of {graph.title}, newest first">
    <thead>
      <tr>
        <th>Day</th>
        {#each graph.columns as column, index (index)}<th>{column}</th>{/each}
        <td></td>
      </tr>
    </thead>
    <tbody>
      {#each rows as row, index (index)}
        <tr class={{ discarded: row.discarded }}>
          <th scope="row">{dayName(row.day)}{row.discarded ? ' (left out)' : ''}</th>
          {#each row.cells as cell, column (column)}<td><bdi>{cell || '–'}</bdi></td>{/each}
          <td class="end">
            <Menu look="quiet" label="More for the session of {dayName(row.day)}" items={actions(row)} />
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
</div>
<More shown={rows.length} total={graph.rows.length} onmore={() => (limit += batch)} />

<style>
  .frame {
    overflow-x: auto;
  }

  th,
  td {
    padding: 0 var(--space-2);
  }

  tbody th {
    white-space: nowrap;
  }

  .end {
    width: 1px;
    padding: 0;
  }

  .discarded td {
    color: var(--ink-soft);
    text-decoration: line-through;
  }
</style>
