<script lang="ts">
  import { Archive, Plus, SearchX } from '@lucide/svelte';
  import { people, query, type AppStatus } from '../../api';
  import { go } from '../../shell/route.svelte';
  import Button from '../../ui/Button.svelte';
  import Empty from '../../ui/Empty.svelte';
  import { hotkeys } from '../../ui/hotkeys';
  import Loaded from '../../ui/Loaded.svelte';
  import Page from '../../ui/Page.svelte';
  import Search from '../../ui/Search.svelte';
  import Segments from '../../ui/Segments.svelte';
  import { count, matches } from '../../ui/text';
  import AddLearner from './AddLearner.svelte';
  import Roster from './Roster.svelte';
  import Welcome from './Welcome.svelte';

  const { status }: { status: AppStatus } = $props();
  const roster = query(people.list);
  const date = new Intl.DateTimeFormat('en-GB', { weekday: 'long', day: 'numeric', month: 'long' }).format();

  let sought = $state('');
  let shelf = $state<'current' | 'archived'>('current');
  let adding = $state(false);
  const add = () => (adding = true);

  const everyone = $derived(roster.value ?? []);
  const current = $derived(everyone.filter((each) => !each.archived));
  const anyArchived = $derived(current.length < everyone.length);
  const listed = $derived(
    shelf === 'archived' && anyArchived ? everyone.filter((each) => each.archived) : current,
  );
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
        {#if anyArchived}
          <Segments
            label="Show"
            options={[
              ['current', 'Current'],
              ['archived', 'Archived'],
            ]}
            bind:value={shelf}
          />
        {/if}
        <Search label="Find a learner" bind:value={sought} onenter={openFirst} />
        <Button icon={Plus} onclick={add}>Add a learner</Button>
      {/snippet}
      {#if found.length > 0}
        <Roster learners={found} />
      {:else if sought}
        <Empty
          icon={SearchX}
          title="Nobody by that name"
          text="Check the spelling, or add them as a new learner."
        />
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
