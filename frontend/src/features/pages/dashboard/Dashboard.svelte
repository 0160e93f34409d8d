<script lang="ts" module>
  // At launch, a look at every learner would take the processor from drawing the first few.
  let drawn = $state(false);
</script>

<script lang="ts">
  import { Archive, CircleCheck, Plus, SearchX } from '@lucide/svelte';
  import { lessons, query, type AppStatus } from '../../../api';
  import { go } from '../../../shell/route.svelte';
  import Button from '../../../ui/Button.svelte';
  import Empty from '../../../ui/Empty.svelte';
  import { hotkeys } from '../../../ui/hotkeys';
  import Loaded from '../../../ui/Loaded.svelte';
  import Page from '../../../ui/Page.svelte';
  import Search from '../../../ui/Search.svelte';
  import Segments from '../../../ui/Segments.svelte';
  import { count, matches } from '../../../ui/text';
  import AddLearner from './AddLearner.svelte';
  import { listEveryone } from './opening';
  import Roster from './Roster.svelte';
  import Welcome from './Welcome.svelte';

  const { status }: { status: AppStatus } = $props();
  const roster = query(listEveryone);
  const attention = query(async () => (drawn ? lessons.attention() : undefined));
  const date = new Intl.DateTimeFormat('en-GB', { weekday: 'long', day: 'numeric', month: 'long' }).format();

  let sought = $state('');
  const needs = { due: 'Due', stuck: 'Stuck', decision: 'To decide' };
  type Shelf = 'current' | 'archived' | keyof typeof needs;
  let shelf = $state<Shelf>('current');
  let adding = $state(false);
  const add = () => (adding = true);

  const everyone = $derived(roster.value ?? []);
  const current = $derived(everyone.filter((each) => !each.archived));
  const anyArchived = $derived(current.length < everyone.length);
  const listed = $derived.by(() => {
    if (shelf === 'archived' && anyArchived) return everyone.filter((each) => each.archived);
    if (shelf === 'current' || shelf === 'archived') return current;
    const wanted = new Set(attention.value?.[shelf]);
    return current.filter(({ id }) => wanted.has(id));
  });
  const shelves = $derived<[Shelf, string][]>([
    ['current', 'Current'],
    ...(['due', 'stuck', 'decision'] as const).map((need): [Shelf, string] => [
      need,
      `${needs[need]} ${attention.value?.[need].length ?? ''}`,
    ]),
    ...(anyArchived ? [['archived', 'Archived'] as [Shelf, string]] : []),
  ]);
  const found = $derived(sought ? listed.filter((each) => matches(each.name, sought)) : listed);

  function openFirst() {
    if (found[0]) go({ screen: 'learner', learner: found[0].id });
  }
</script>

<svelte:window onkeydown={hotkeys({ n: add })} />

<Loaded query={roster}>
  {#if everyone.length === 0}
    <Welcome onadd={add} />
  {:else}
    <Page title="Today" subtitle="{date} · {count(current.length, 'learner')}">
      {#snippet actions()}
        <Search label="Find a learner" bind:value={sought} onenter={openFirst} />
        <Button icon={Plus} onclick={add}>Add a learner</Button>
      {/snippet}
      <Segments label="Show" options={shelves} bind:value={shelf} />
      {#if found.length > 0}
        <Roster learners={found} ondrawn={() => (drawn = true)} />
      {:else if sought}
        <Empty
          icon={SearchX}
          title="Nobody by that name"
          text="Check the spelling, or add them as a new learner."
        />
      {:else if current.length > 0}
        <Empty icon={CircleCheck} title="Nobody needs that today" text="Choose Current to see everyone." />
      {:else}
        <Empty
          icon={Archive}
          title="Everyone is archived"
          text="Add a learner, or bring one back from Archived."
        />
      {/if}
    </Page>
  {/if}
</Loaded>

{#if adding}<AddLearner
    askInstructor={!status.instructor}
    sample={status.sample}
    onclose={() => (adding = false)}
  />{/if}
