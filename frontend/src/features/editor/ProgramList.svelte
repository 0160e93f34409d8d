<script lang="ts">
  import { Plus } from '@lucide/svelte';
  import { query } from '../../api';
  import { editor } from '../../api/editor';
  import { go } from '../../shell/route.svelte';
  import { status } from '../../shell/status.svelte';
  import Button from '../../ui/Button.svelte';
  import { hotkeys } from '../../ui/hotkeys';
  import Loaded from '../../ui/Loaded.svelte';
  import Notice from '../../ui/Notice.svelte';
  import Page from '../../ui/Page.svelte';
  import { drafts } from './draft.svelte';
  import NewProgram from './NewProgram.svelte';
  import ProgramCard from './ProgramCard.svelte';

  const collections = query(editor.list);
  let starting = $state(false);
  const start = () => (starting = true);
</script>

<svelte:window onkeydown={hotkeys({ n: start })} />

<Page
  title="Programs"
  subtitle="What is taught, how it is prompted, and when it counts as mastered."
  back={{ label: 'Back to the courses', go: () => go({ screen: 'courses' }) }}
>
  {#snippet actions()}<Button look="primary" icon={Plus} onclick={start}>New program</Button>{/snippet}
  <Loaded query={collections}>
    {#snippet children(list)}
      {#if status.current?.sample}
        <Notice>Programs are real even here: the sample shares them with your own practice.</Notice>
      {/if}
      {#if !list.some((collection) => collection.own)}
        <section class="stack">
          <h2>My programs</h2>
          <p class="none soft">
            None yet. Start a new program from your own photos, or duplicate one below and change it.
          </p>
        </section>
      {/if}
      {#each list as collection (collection.course)}
        <section class="stack" aria-label={collection.name}>
          <h2 dir="auto">{collection.name}</h2>
          <ul role="list">
            {#each collection.programs as program (program.id)}
              <ProgramCard course={collection.course} {program} />
            {/each}
          </ul>
        </section>
      {/each}
    {/snippet}
  </Loaded>
</Page>

{#if starting}<NewProgram onstart={(form) => drafts.open(form())} onclose={() => (starting = false)} />{/if}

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
