<script lang="ts">
  import { Plus } from '@lucide/svelte';
  import { editor, query, templatesCourse } from '../../../api';
  import { go } from '../../../shell/route.svelte';
  import { status } from '../../../shell/status.svelte';
  import Button from '../../../ui/Button.svelte';
  import { hotkeys } from '../../../ui/hotkeys';
  import Loaded from '../../../ui/Loaded.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import Page from '../../../ui/Page.svelte';
  import NewProgram from './NewProgram.svelte';
  import { ownerName } from './owner';
  import ProgramCard from './ProgramCard.svelte';

  const { learner }: { learner?: string } = $props();
  const collections = query(() => editor.list({ learner }));
  const name = ownerName(() => learner);
  const back = $derived(
    learner
      ? { label: 'Back to the learner', go: () => go({ screen: 'learner', learner, tab: 'programs' }) }
      : { label: 'Back to the courses', go: () => go({ screen: 'courses' }) },
  );
  let starting = $state(false);
  const start = () => (starting = true);
</script>

<svelte:window onkeydown={hotkeys({ n: start })} />

<Page
  title={name() ? `Programs for ${name()}` : 'Programs'}
  subtitle={learner
    ? 'A copy becomes their own, to change as you like.'
    : 'To copy from. Each learner’s own programs are on their page.'}
  {back}
>
  {#snippet actions()}<Button look="primary" icon={Plus} onclick={start}>New program</Button>{/snippet}
  <Loaded query={collections}>
    {#snippet children(list)}
      {#if status.current?.sample}
        <Notice>Templates are real even here: the sample shares them with your own practice.</Notice>
      {/if}
      {#if !learner && !list.some(({ course }) => course === templatesCourse)}
        <section class="stack">
          <h2>Templates</h2>
          <p class="none soft">
            None yet. Start a new program, duplicate one below, or save a learner’s program as a template.
          </p>
        </section>
      {/if}
      {#each list as collection (collection.course)}
        <section class="stack" aria-label={collection.name}>
          <h2 dir="auto">{collection.name}</h2>
          <ul role="list">
            {#each collection.programs as program (program.id)}
              <ProgramCard {learner} course={collection.course} {program} />
            {/each}
          </ul>
        </section>
      {/each}
    {/snippet}
  </Loaded>
</Page>

{#if starting}<NewProgram {learner} onclose={() => (starting = false)} />{/if}

<style>
  section {
    margin-block: var(--space-2);
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(20rem, 1fr));
    gap: var(--space-3);
  }

  .none {
    padding: var(--space-4) var(--space-5);
    border: 1px dashed var(--line-strong);
    border-radius: var(--radius-lg);
  }
</style>
