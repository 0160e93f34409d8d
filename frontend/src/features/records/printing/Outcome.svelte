<!-- @component Where a PDF went, and what could not be printed in it. -->
<script lang="ts">
  import Button from '../../../ui/Button.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import { count } from '../../../ui/text';
  import type { Outbox } from './outbox.svelte';

  const { outbox }: { outbox: Outbox } = $props();
</script>

{#if outbox.saved ?? outbox.problem}
  <div class="stack tight" {@attach (node) => node.scrollIntoView({ block: 'nearest' })}>
    {#if outbox.saved}
      {const { main, key, warnings } = $derived(outbox.saved)}
      <Notice>
        <p>Saved {count(main.pages, 'page')}{key ? ', and the key' : ''}.</p>
        <p class="soft small clip" title={main.path}><bdi>{main.path.split(/[\\/]/).at(-1)}</bdi></p>
        {#snippet action()}
          <Button size="small" onclick={() => outbox.open(main)}>Open</Button>
          {#if key}<Button size="small" onclick={() => outbox.open(key)}>Open the key</Button>{/if}
        {/snippet}
      </Notice>
      {#each warnings as warning (warning)}<Notice tone="warn">{warning}</Notice>{/each}
    {/if}
    {#if outbox.problem}<Notice tone="bad">{outbox.problem}</Notice>{/if}
  </div>
{/if}

<style>
  div {
    overflow-wrap: anywhere;
  }
</style>
