<script lang="ts">
  import { failureOf } from '../../api';
  import { paper } from '../../api/paper';
  import { go } from '../../shell/route.svelte';
  import Notice from '../../ui/Notice.svelte';
  import Page from '../../ui/Page.svelte';
  import CodeField from './CodeField.svelte';
  import MarkingGrid from './MarkingGrid.svelte';

  const { code }: { code?: string } = $props();
</script>

{#snippet ask(problem?: string)}
  <Page title="Mark a worksheet" back={{ label: 'Back to Today', go: () => go({ screen: 'today' }) }}>
    {#if problem}<Notice tone="bad">{problem}</Notice>{/if}
    <div class="card padded stack"><CodeField focused /></div>
  </Page>
{/snippet}

{#if code}
  <!-- It is read once, so that a change elsewhere cannot wipe the marks being typed. -->
  {#await paper.grid(code) then grid}
    <MarkingGrid {grid} />
  {:catch cause}
    {@render ask(failureOf(cause).message)}
  {/await}
{:else}
  {@render ask()}
{/if}

<style>
  .card {
    max-width: 34rem;
  }
</style>
