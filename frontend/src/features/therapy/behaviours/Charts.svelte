<script lang="ts">
  import { Eye, Plus, Timer } from '@lucide/svelte';
  import { behaviours, query } from '../../../api';
  import Button from '../../../ui/Button.svelte';
  import Empty from '../../../ui/Empty.svelte';
  import Loaded from '../../../ui/Loaded.svelte';
  import BehaviourCard from './BehaviourCard.svelte';
  import DefineDialog from './DefineDialog.svelte';

  const { learner, onobserve, onexport }: { learner: string; onobserve: () => void; onexport: () => void } =
    $props();
  const loaded = query(() => behaviours.charts(learner));
  let defining = $state(false);
</script>

<Loaded query={loaded}>
  {#snippet children(charts)}
    {const active = $derived(charts.filter(({ definition }) => !definition.retired))}
    {const retired = $derived(charts.filter(({ definition }) => definition.retired))}
    {#if charts.length === 0}
      <Empty
        icon={Timer}
        title="No behaviours yet"
        text="Define something to count or time. It gets a key beside the trials in every visit, and a graph here."
      >
        <Button look="primary" icon={Plus} onclick={() => (defining = true)}>Define a behaviour</Button>
      </Empty>
    {:else}
      <div class="row">
        <Button icon={Eye} disabled={active.length === 0} onclick={onobserve}>Observe now</Button>
        <Button icon={Plus} onclick={() => (defining = true)}>Define a behaviour</Button>
        <span class="grow"></span>
        <Button look="quiet" onclick={onexport}>Export…</Button>
      </div>
      {#each [...active, ...retired] as chart (chart.definition.id)}<BehaviourCard {learner} {chart} />{/each}
    {/if}
  {/snippet}
</Loaded>

{#if defining}<DefineDialog {learner} onclose={() => (defining = false)} />{/if}
