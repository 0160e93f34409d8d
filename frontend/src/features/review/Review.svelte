<!-- @component What Foothold would rather leave to a person. -->
<script lang="ts">
  import type { ReviewTab } from '../../shell/route.svelte';
  import Page from '../../ui/Page.svelte';
  import Segments from '../../ui/Segments.svelte';
  import Explanations from '../thinking/Explanations.svelte';
  import Shared from '../thinking/Shared.svelte';
  import Calls from './Calls.svelte';

  let { tab = 'calls' }: { tab?: ReviewTab } = $props();
  const tabs = [
    ['calls', 'Unsure calls'],
    ['explanations', 'Explanations'],
    ['shared', 'Shared misconceptions'],
  ] as const;
</script>

<Page title="Review" subtitle="What Foothold would rather leave to you">
  {#snippet actions()}<Segments label="View" options={tabs} bind:value={tab} />{/snippet}
  {#if tab === 'calls'}
    <Calls />
  {:else if tab === 'explanations'}
    <Explanations />
  {:else}
    <Shared />
  {/if}
</Page>
