<script lang="ts" module>
  export const keys = {
    'BKT simulator': [
      ['1', 'A right answer'],
      ['0', 'A wrong answer'],
      ['U', 'Take back the last answer'],
      ['X', 'Clear the answers'],
    ],
  };
</script>

<script lang="ts">
  import { RefreshCw, X } from '@lucide/svelte';
  import { onDestroy } from 'svelte';
  import { models, query, shell } from '../../../api';
  import type { Params } from '../../../api/go/bkt';
  import Button from '../../../ui/Button.svelte';
  import Loaded from '../../../ui/Loaded.svelte';
  import Page from '../../../ui/Page.svelte';
  import Segments from '../../../ui/Segments.svelte';
  import TaskProgress from '../../../ui/TaskProgress.svelte';
  import { attempt, toasts } from '../../../ui/toasts.svelte';
  import FittedValues from './FittedValues.svelte';
  import InUse from './InUse.svelte';
  import Report from './Report.svelte';
  import Simulator from './Simulator.svelte';

  const tabs = [
    ['use', 'In use'],
    ['report', 'Report'],
    ['values', 'Fitted values'],
    ['simulator', 'Simulator'],
  ] as const;

  const overview = query(models.overview);
  let tab = $state<(typeof tabs)[number][0]>('use');
  let fitting = $state(false);
  let tried = $state.raw<{ name: string; params: Params }>();
  let answers = $state.raw<boolean[]>([]);

  async function fit() {
    fitting = true;
    try {
      toasts.show({ text: await models.fit() });
    } finally {
      fitting = false;
    }
  }

  function simulate(name: string, params: Params) {
    tried = { name, params };
    tab = 'simulator';
  }

  // This fit takes every core, which a session will want.
  onDestroy(() => {
    if (fitting) void shell.cancelTask();
  });
</script>

<Page title="Models" subtitle="How Foothold predicts the next answer, and how well">
  {#snippet actions()}
    <Segments label="View" options={tabs} bind:value={tab} />
    <Button icon={fitting ? X : RefreshCw} onclick={() => attempt(fitting ? shell.cancelTask : fit)}>
      {fitting ? 'Cancel the fit' : 'Fit now'}
    </Button>
  {/snippet}

  {#if fitting}
    <div class="card padded row">
      <TaskProgress label="Fitting, for as long as you stay on this screen" />
    </div>
  {/if}

  <Loaded query={overview}>
    {#snippet children(overview)}
      {#if tab === 'use'}
        <InUse {overview} onsimulate={() => (tab = 'simulator')} />
      {:else if tab === 'report'}
        <Report />
      {:else if tab === 'values'}
        <FittedValues onsimulate={simulate} />
      {:else}
        <Simulator start={tried ?? { name: 'Foothold’s defaults', params: overview.defaults }} bind:answers />
      {/if}
    {/snippet}
  </Loaded>
</Page>
