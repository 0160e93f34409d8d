<!-- @component Ticks concepts, one by one or a section at a time. -->
<script lang="ts">
  import { Status, type CourseMap, type Key } from '../../../api';
  import { rove } from '../../../ui/rove';
  import { matches } from '../../../ui/text';

  let { maps, chosen = $bindable() }: { maps: CourseMap[] | undefined; chosen: Key[] } = $props();
  let sought = $state('');

  const tag = ({ course, concept }: Key) => `${course}\n${concept}`;
  const groups = $derived(
    (maps ?? []).flatMap(({ course, name, sections, nodes }) =>
      [...sections, { id: '', name }].map((section) => ({
        name: section.name,
        rows: nodes
          .filter((node) => node.section === section.id)
          .map(({ concept }) => ({ concept, key: { course, concept: concept.id } })),
      })),
    ),
  );
  const shown = $derived(
    groups
      .map(({ name, rows }) => ({
        name,
        rows: rows.filter((row) => matches(`${name} ${row.concept.name}`, sought)),
      }))
      .filter(({ rows }) => rows.length > 0),
  );
  const ticked = $derived(new Set(chosen.map(tag)));
  const isTicked = (key: Key) => ticked.has(tag(key));

  /** Keeps what is chosen in the order of the courses. */
  function tick(keys: Key[], on: boolean) {
    const changed = new Set(keys.map(tag));
    chosen = groups
      .flatMap(({ rows }) => rows.map(({ key }) => key))
      .filter((key) => (changed.has(tag(key)) ? on : isTicked(key)));
  }
</script>

<div class="stack" {@attach rove('input')}>
  <input
    autocomplete="off"
    dir="auto"
    aria-label="Find concepts"
    placeholder="Find concepts, or press ↓ to go through them"
    bind:value={sought}
  />
  <div class="card list" role="group" aria-label="Concepts">
    {#each shown as { name, rows }, index (index)}
      {const keys = $derived(rows.map(({ key }) => key))}
      <label class="row">
        <input
          type="checkbox"
          tabindex={index === 0 ? 0 : -1}
          indeterminate={keys.some(isTicked) && !keys.every(isTicked)}
          bind:checked={() => keys.every(isTicked), (on) => tick(keys, on)}
        />
        <strong class="grow"><bdi>{name}</bdi></strong>
      </label>
      {#each rows as { concept, key } (concept.id)}
        <label class="row within">
          <input type="checkbox" tabindex="-1" bind:checked={() => isTicked(key), (on) => tick([key], on)} />
          <span class="grow"><bdi>{concept.name}</bdi></span>
          {#if concept.status === Status.Mastered}<span class="soft small">mastered</span>{/if}
        </label>
      {/each}
    {:else}
      {#if maps}
        <p class="soft">
          {sought
            ? 'Nothing has that name.'
            : 'Enrol this learner in a course, or add a school topic, first.'}
        </p>
      {/if}
    {/each}
  </div>
</div>

<style>
  .list {
    flex: 1;
    min-height: 0;
    padding: var(--space-2) var(--space-3);
    overflow-y: auto;
    overflow-wrap: anywhere;
  }

  label {
    min-height: 1.9rem;
    cursor: pointer;
  }

  .within {
    padding-left: var(--space-5);
  }
</style>
