<script lang="ts">
  import { Maximize, Minus, Plus } from '@lucide/svelte';
  import { tick, untrack } from 'svelte';
  import type { SvelteSet } from 'svelte/reactivity';
  import type { Concept, CourseMap } from '../../../api';
  import Button from '../../../ui/Button.svelte';
  import { hotkeys } from '../../../ui/hotkeys';
  import { count } from '../../../ui/text';
  import { Camera } from './camera.svelte';
  import { layOut, type Edge, type Vertex } from './layout';
  import Legend from './Legend.svelte';
  import MapTile from './MapTile.svelte';
  import { neighbour, tilesOf, type Tile } from './tiles';

  interface Props {
    map: CourseMap;
    found: Concept[] | undefined;
    folded: SvelteSet<string>;
    bare: boolean;
    start: string | undefined;
    returning: boolean;
    onopen: (concept: Concept) => void;
  }

  const { map, found, folded, bare, start, returning, onopen }: Props = $props();
  const camera = new Camera();
  let frame: HTMLElement;

  const tiles = $derived(tilesOf(map, folded));
  // As text, so that new estimates or names on the same graph move nothing.
  const shape = $derived(JSON.stringify(tiles.map(({ id, after }) => ({ id, after }))));
  const layout = $derived(layOut(JSON.parse(shape) as Vertex[]));

  const foundSet = $derived(found && new Set(found));
  const isFound = (tile: Tile) => tile.concepts.some((concept) => foundSet?.has(concept));
  const home = $derived(
    tiles.find((tile) => tile.concepts.some(({ id }) => id === start)) ??
      tiles.find((tile) => tile.concepts.some(({ frontier, trials }) => frontier && trials > 0)) ??
      tiles.find((tile) => tile.concepts.some(({ frontier }) => frontier)) ??
      tiles[0],
  );

  let hovered = $state<string>();
  let focused = $state<string>();
  const tabStop = $derived(focused && layout.places.has(focused) ? focused : home?.id);
  const paths = (edges: Edge[]) => [...new Set(edges.flatMap(({ pieces }) => pieces))].join('');

  const measured = $derived(camera.width > 0);
  const foldedCount = $derived(folded.size);
  $effect(() => {
    if (measured && foldedCount >= 0) untrack(() => camera.open(layout, layout.places.get(home?.id ?? '')));
  });

  const firstFound = $derived(tiles.find(isFound)?.id);
  $effect(() => {
    if (firstFound) untrack(() => reveal(firstFound));
  });

  function reveal(id: string) {
    const place = layout.places.get(id);
    if (place) camera.reveal(place);
  }

  async function walk(event: KeyboardEvent, from: string) {
    const next = neighbour(layout.places, from, event.key);
    if (!next) return;
    event.preventDefault();
    focused = next;
    await tick();
    focusTile();
  }

  const focusTile = () => frame.querySelector<HTMLElement>('[tabindex="0"]')?.focus({ preventScroll: true });

  // After the page has put the focus on its heading.
  $effect(() => {
    if (measured && untrack(() => returning)) void tick().then(focusTile);
  });

  const zoomIn = () => camera.zoomBy(1.25);
  const zoomOut = () => camera.zoomBy(0.8);
  const fit = () => camera.fit(layout);
</script>

<svelte:window onkeydown={hotkeys({ '+': zoomIn, '=': zoomIn, '-': zoomOut, '0': fit })} />

<div
  class="frame"
  role="group"
  aria-label="Map of concepts"
  bind:this={frame}
  bind:clientWidth={camera.width}
  bind:clientHeight={camera.height}
  {@attach camera.attach}
>
  <div class="sheet" style:transform="translate({camera.view.x}px, {camera.view.y}px) scale({camera.view.k})">
    <svg width={layout.width} height={layout.height} aria-hidden="true">
      <path d={paths(layout.edges)} />
      <path
        class="lit"
        d={paths(layout.edges.filter(({ from, to }) => from === hovered || to === hovered))}
      />
    </svg>
    {#each tiles as tile (tile.id)}
      {const place = $derived(layout.places.get(tile.id))}
      {#if place && (tile.id === tabStop || (measured && camera.shows(place, 300)))}
        <MapTile
          {tile}
          {place}
          {bare}
          dimmed={found !== undefined && !isFound(tile)}
          tabindex={tile.id === tabStop ? 0 : -1}
          onclick={() => ('section' in tile ? folded.delete(tile.section) : onopen(tile.concept))}
          onkeydown={(event) => walk(event, tile.id)}
          onpointerenter={() => (hovered = tile.id)}
          onpointerleave={() => (hovered = undefined)}
          onfocus={({ currentTarget }) => {
            hovered = tile.id;
            focused = tile.id;
            if (currentTarget.matches(':focus-visible')) reveal(tile.id);
          }}
        />
      {/if}
    {/each}
  </div>
</div>
<div class="foot row">
  <div class="grow soft small" aria-live="polite">
    {#if found}{count(found.length, 'concept')} found{:else if !bare}<Legend />{:else}Each concept builds on
      those joined to its left. Choose one to try its problems.{/if}
  </div>
  <Button look="quiet" size="small" icon={Minus} aria-label="Zoom out" onclick={zoomOut} />
  <Button look="quiet" size="small" icon={Plus} aria-label="Zoom in" onclick={zoomIn} />
  <Button look="quiet" size="small" icon={Maximize} aria-label="Fit the whole map" onclick={fit} />
</div>

<style>
  .frame {
    position: relative;
    flex: 1;
    min-height: 0;
    /* Unlike hidden, clip cannot be scrolled by focusing something outside it. */
    overflow: clip;
    background: radial-gradient(var(--line) 1px, transparent 1px) 0 0 / 20px 20px;
    cursor: grab;
    user-select: none;
  }

  .sheet {
    position: absolute;
    transform-origin: 0 0;
  }

  svg {
    position: absolute;
    overflow: visible;
  }

  path {
    fill: none;
    stroke: var(--line-strong);
    stroke-width: 1.25;
  }

  .lit {
    stroke: var(--accent);
    stroke-width: 3;
  }

  .foot {
    gap: var(--space-1);
    padding: var(--space-1) var(--space-2) var(--space-1) var(--space-4);
    border-top: 1px solid var(--line);
  }
</style>
