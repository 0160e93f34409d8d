<!-- @component A course's concepts as a map or a list. It shows a learner's mastery, unless it is `bare`. -->
<script lang="ts" module>
  let view = $state<'map' | 'list'>('map');
</script>

<script lang="ts">
  import { Layers, Shapes } from '@lucide/svelte';
  import type { Snippet } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import type { Concept, CourseMap } from '../../../api';
  import Empty from '../../../ui/Empty.svelte';
  import Menu from '../../../ui/Menu.svelte';
  import Search from '../../../ui/Search.svelte';
  import Segments from '../../../ui/Segments.svelte';
  import { matches } from '../../../ui/text';
  import ConceptList from './ConceptList.svelte';
  import MapView from './MapView.svelte';

  interface Props {
    map: CourseMap;
    bare?: boolean;
    /** The concept to start from. */
    start?: string;
    /** The user has come back from that concept, so it takes the keyboard. */
    returning?: boolean;
    onopen: (concept: Concept) => void;
    children: Snippet;
  }

  const { map, bare = false, start, returning = false, onopen, children }: Props = $props();
  let sought = $state('');
  const folded = new SvelteSet<string>();
  const found = $derived(
    sought.trim()
      ? map.nodes.map(({ concept }) => concept).filter(({ name }) => matches(name, sought))
      : undefined,
  );

  const foldings = $derived([
    { label: 'Fold every section', run: () => map.sections.forEach(({ id }) => folded.add(id)) },
    { label: 'Unfold every section', run: () => folded.clear() },
    ...map.sections.map(({ id, name }) => ({
      label: `${folded.has(id) ? 'Unfold' : 'Fold'} ${name}`,
      run: () => folded.delete(id) || folded.add(id),
    })),
  ]);
</script>

<section class="card" aria-label="Concepts">
  <div class="tools row">
    <div class="grow row">{@render children()}</div>
    <Search label="Find a concept" bind:value={sought} onenter={() => found?.[0] && onopen(found[0])} />
    {#if view === 'map' && map.sections.length > 0}<Menu
        label="Fold sections"
        icon={Layers}
        items={foldings}
      />{/if}
    <Segments
      label="Show as"
      options={[
        ['map', 'Map'],
        ['list', 'List'],
      ]}
      bind:value={view}
    />
  </div>
  {#if map.nodes.length === 0}
    <Empty
      icon={Shapes}
      title="No concepts yet"
      text="Add one to the course file and save it. It will appear here."
    />
  {:else if view === 'list'}
    <ConceptList {map} {found} {bare} {onopen} />
  {:else}
    {#key map.course}<MapView {map} {found} {folded} {bare} {start} {returning} {onopen} />{/key}
  {/if}
</section>

<style>
  section {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    overflow: hidden;
  }

  .tools {
    padding: var(--space-3) var(--space-3) var(--space-3) var(--space-4);
    border-bottom: 1px solid var(--line);
  }
</style>
