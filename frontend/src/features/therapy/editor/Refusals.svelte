<!-- @component Why files were left out. It comes into view, since they may have been dropped far from here. -->
<script lang="ts">
  import Notice from '../../../ui/Notice.svelte';
  import type { Draft } from './draft.svelte';

  const { draft }: { draft: Draft } = $props();
</script>

{#each draft.refusals as refusal, index (index)}
  <div {@attach (notice) => notice.scrollIntoView({ block: 'nearest' })}>
    <Notice tone="bad">{refusal}</Notice>
  </div>
{/each}
