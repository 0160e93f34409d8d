<!-- @component A target's or a behaviour's sessions, as a graph or as a table of the same figures. -->
<script lang="ts">
  import { Download } from '@lucide/svelte';
  import type { Graph, Row as GraphRow } from '../../../api/go/series';
  import Menu, { type MenuItem } from '../../../ui/Menu.svelte';
  import Segments from '../../../ui/Segments.svelte';
  import { attempt } from '../../../ui/toasts.svelte';
  import Drawing from './Drawing.svelte';
  import GraphTable from './GraphTable.svelte';
  import { looks } from './marks';
  import { saveGraph } from './save';
  import { latest } from './zoom';

  const { graph, actions }: { graph: Graph; actions: (row: GraphRow) => MenuItem[] } = $props();
  let view = $state<'graph' | 'table'>('graph');
  let detailed = $state(false);
  let zoomed = $state(false);
  let width = $state(0);

  const recent = 40;
  const drawn = $derived(zoomed ? latest(graph, recent) : graph);
  const series = $derived(drawn.series.filter(({ role }) => detailed || !looks[role].detail));
  const formats = (['svg', 'png'] as const).map((format) => ({
    label: `Save as ${format.toUpperCase()}…`,
    run: () => attempt(() => saveGraph(drawn, series, format)),
  }));
</script>

<div class="stack">
  <div class="row wrap">
    <Segments
      label="Show {graph.title} as"
      options={[
        ['graph', 'Graph'],
        ['table', 'Table'],
      ]}
      bind:value={view}
    />
    <span class="grow"></span>
    {#if view === 'graph' && graph.slots.length > recent}
      <label class="row small"><input type="checkbox" bind:checked={zoomed} />Latest {recent}</label>
    {/if}
    {#if view === 'graph' && graph.series.some(({ role }) => looks[role].detail)}
      <label class="row small">
        <input type="checkbox" bind:checked={detailed} />Prompts and corrections
      </label>
    {/if}
    <Menu label="Save the graph" icon={Download} items={formats} />
  </div>
  {#if view === 'table'}
    <GraphTable {graph} {actions} />
  {:else}
    <div class="drawing" bind:clientWidth={width}>
      {#if width > 0}<Drawing graph={drawn} {series} {width} />{/if}
    </div>
  {/if}
  {#each graph.overlaps as overlap, index (index)}<p class="soft small">{overlap.text}</p>{/each}
</div>

<style>
  /* Keeps the drawing's own width from holding the column open. */
  .drawing {
    contain: inline-size;
    min-height: 17rem;
    overflow: hidden;
  }
</style>
