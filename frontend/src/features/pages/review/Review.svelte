<!-- @component What Foothold would rather leave to a person. -->
<script lang="ts" module>
  import { explanationKeys } from '../../modelling/misconceptions/keys';

  export const keys = {
    'Close calls': [
      ['J K', 'Next and previous call'],
      ['1', 'Knows it'],
      ['2', 'Needs teaching'],
      ['3', 'Ask'],
    ],
    ...explanationKeys,
  };
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import { calls, query, misconceptions } from '../../../api';
  import { remember } from '../../../shell/route.svelte';
  import Page from '../../../ui/Page.svelte';
  import Segments from '../../../ui/Segments.svelte';
  import Explanations from '../../modelling/misconceptions/Explanations.svelte';
  import Shared from '../../modelling/misconceptions/Shared.svelte';
  import ImportedLabels from '../../sharing/transfer/ImportedLabels.svelte';
  import ImportLabels from '../../sharing/transfer/ImportLabels.svelte';
  import Calls from '../../tutoring/calls/Calls.svelte';

  type Tab = 'calls' | 'explanations' | 'shared';

  const props: { tab?: Tab } = $props();
  let tab = $state(untrack(() => props.tab));
  let importing = $state('');
  const queue = query(calls.queue);
  const explained = query(() => misconceptions.queue(0));
  const [close, waiting] = $derived([queue.value?.length, explained.value?.waiting.total]);

  const counted = (label: string, count?: number) => (count ? `${label} (${count})` : label);
  const tabs = $derived([
    ['calls', counted('Close calls', close)],
    ['explanations', counted('Explanations', waiting)],
    ['shared', 'Shared misconceptions'],
  ] as const);

  function show(chosen: Tab | undefined) {
    tab = chosen;
    remember({ tab });
  }

  // It opens on what is waiting, and then stays put.
  $effect(() => {
    if (tab) return;
    if (close) show('calls');
    else if (close === 0 && waiting !== undefined) show(waiting > 0 ? 'explanations' : 'calls');
  });
</script>

<Page title="Review" subtitle="What Foothold would rather leave to you">
  {#snippet actions()}<Segments
      label="View"
      options={tabs}
      bind:value={() => tab ?? 'calls', show}
    />{/snippet}
  {#if tab === 'explanations'}
    <Explanations onimport={(path) => (importing = path)}>
      {#snippet imports()}<ImportedLabels />{/snippet}
    </Explanations>
  {:else if tab === 'shared'}
    <Shared />
  {:else}
    <Calls {queue} />
  {/if}
</Page>
{#if importing}<ImportLabels path={importing} onclose={() => (importing = '')} />{/if}
