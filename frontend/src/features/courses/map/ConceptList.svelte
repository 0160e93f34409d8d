<script lang="ts">
  import { SearchX } from '@lucide/svelte';
  import type { Concept, CourseMap } from '../../../api';
  import Badge from '../../../ui/Badge.svelte';
  import Empty from '../../../ui/Empty.svelte';
  import More from '../../../ui/More.svelte';
  import { outOf, standingOf, toneOf } from '../../../ui/standing';
  import { dayName } from '../../../ui/text';
  import { contentOf } from './tiles';

  const {
    map,
    found,
    bare,
    onopen,
  }: { map: CourseMap; found: Concept[] | undefined; bare: boolean; onopen: (concept: Concept) => void } =
    $props();
  const batch = 40;
  let limit = $state(batch);

  const names = $derived(new Map(map.nodes.map(({ concept }) => [concept.id, concept.name])));
  const sections = $derived(new Map(map.sections.map(({ id, name }) => [id, name])));
  const wanted = $derived(found && new Set(found));
  const nodes = $derived(map.nodes.filter(({ concept }) => wanted?.has(concept) ?? true));
</script>

{#if nodes.length === 0}
  <Empty icon={SearchX} title="No concept by that name" text="Try fewer words, or another course." />
{:else}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <div class="list" tabindex="0" role="region" aria-label="List of concepts">
    <table>
      <thead>
        <tr>
          <th>Concept</th>
          {#if !bare}<th>State</th><th>Latest right</th><th>Review</th>{:else}<th>Content</th>{/if}
          <th>Builds on</th>
        </tr>
      </thead>
      <tbody>
        {#each nodes.slice(0, limit) as { concept, section, prerequisites }, i (concept.id)}
          {#if section && section !== nodes[i - 1]?.section}
            <tr><th colspan="5" scope="colgroup" class="eyebrow">{sections.get(section)}</th></tr>
          {/if}
          <tr>
            <td>
              <button type="button" class="link" dir="auto" onclick={() => onopen(concept)}>
                {concept.name}
              </button>
            </td>
            {#if !bare}
              {const { review } = $derived(concept)}
              {const { label, icon, look } = $derived(standingOf(concept))}
              <td>
                <Badge tone={toneOf(look)} {icon}>{label}</Badge>
              </td>
              <td>{outOf(concept.recent)}</td>
              <td class="small review whole">
                {#if review}{review.isDue ? review.due : dayName(review.day)}{:else}–{/if}
              </td>
            {:else}
              <td>{contentOf(concept)}</td>
            {/if}
            <td class="soft small">{prerequisites.map((id) => names.get(id)).join(', ')}</td>
          </tr>
        {/each}
      </tbody>
    </table>
    <More shown={limit} total={nodes.length} onmore={() => (limit += batch)} />
  </div>
{/if}

<style>
  .list {
    position: relative;
    flex: 1;
    overflow-y: auto;
    outline-offset: -2px;
  }

  :is(td, th):first-child {
    padding-left: var(--space-4);
  }

  .review::first-letter {
    text-transform: uppercase;
  }

  .eyebrow {
    background: var(--page);
  }
</style>
