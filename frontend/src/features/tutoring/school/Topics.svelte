<script lang="ts">
  import { keyOf, query, school, type Concept, type Key } from '../../../api';
  import { openConcept } from '../../../shell/route.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Field from '../../../ui/Field.svelte';
  import Loaded from '../../../ui/Loaded.svelte';
  import Menu from '../../../ui/Menu.svelte';
  import { outOf, standingOf } from '../../../ui/standing';
  import { attempt } from '../../../ui/toasts.svelte';

  interface Props {
    learner: string;
    onscore: (key: Key) => void;
    onrenamed: (from: Key, to: Key) => void;
  }

  const { learner, onscore, onrenamed }: Props = $props();
  const topics = query(() => school.topics(learner));
  let renaming = $state<{ key: Key; name: string }>();

  function putAway({ name }: Concept) {
    const who = learner;
    attempt(() => school.remove(who, name), {
      text: 'The topic was put away. Its answers are kept.',
      undo: () => school.add(who, name),
    });
  }

  async function rename() {
    if (!renaming) return;
    const { key, name } = renaming;
    onrenamed(key, await school.rename(learner, key.concept, name));
  }

  const itemsFor = (topic: Concept) => [
    { label: 'See its record', run: () => openConcept(learner, topic) },
    { label: 'Rename…', run: () => (renaming = { key: keyOf(topic), name: topic.name }) },
    { label: 'Put away', run: () => putAway(topic) },
  ];
</script>

<section class="stack tight" aria-label="School topics">
  <h2 class="eyebrow">School topics</h2>
  <Loaded query={topics}>
    {#snippet children(all)}
      {#each all as topic (topic.id)}
        <div class="card row">
          <button type="button" class="grow" title="Score work on it" onclick={() => onscore(keyOf(topic))}>
            <strong><bdi>{topic.name}</bdi></strong>
            <span class="soft small">
              {standingOf(topic).label}{topic.recent.total > 0 ? ` · ${outOf(topic.recent)} right` : ''}
            </span>
          </button>
          <Menu look="quiet" label="More for the topic {topic.name}" items={itemsFor(topic)} />
        </div>
      {:else}
        <p class="soft">
          None yet. Type the name of what they are doing at school. It is tracked, and can be part of a goal,
          like any concept.
        </p>
      {/each}
    {/snippet}
  </Loaded>
</section>

{#if renaming}
  <Dialog title="Rename the topic" action="Rename" submit={rename} onclose={() => (renaming = undefined)}>
    <Field label="Topic’s name"><input bind:value={renaming.name} dir="auto" autocomplete="off" /></Field>
  </Dialog>
{/if}

<style>
  .card {
    padding: var(--space-2) var(--space-1) var(--space-2) var(--space-3);
    overflow-wrap: anywhere;
  }

  strong {
    display: block;
  }
</style>
