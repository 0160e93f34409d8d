<script lang="ts">
  import { charts, query } from '../../../api';
  import Loaded from '../../../ui/Loaded.svelte';
  import NoteDialog from '../notes/NoteDialog.svelte';
  import GraphView from './GraphView.svelte';
  import TrialAgreement from './TrialAgreement.svelte';
  import UnsavedSeconds from './UnsavedSeconds.svelte';

  const { learner, course, concept }: { learner: string; course: string; concept: string } = $props();
  const loaded = query(() => charts.target(learner, { course, concept }));
  let comparing = $state('');
  let noting = $state('');
</script>

<Loaded query={loaded}>
  {#snippet children(graph)}
    {#if graph.rows.length === 0}
      <p class="soft">The graph starts with the first dated session.</p>
    {:else}
      <UnsavedSeconds {graph} onopen={(session) => (comparing = session)} />
      <GraphView
        {graph}
        actions={({ session }) => [
          { label: 'Session note…', run: () => (noting = session) },
          { label: 'Second observer…', run: () => (comparing = session) },
        ]}
      />
    {/if}
  {/snippet}
</Loaded>

{#if comparing}<TrialAgreement {learner} session={comparing} onclose={() => (comparing = '')} />{/if}
{#if noting}<NoteDialog {learner} session={noting} onclose={() => (noting = '')} />{/if}
