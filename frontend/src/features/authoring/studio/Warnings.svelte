<script lang="ts">
  import { CircleCheck } from '@lucide/svelte';
  import type { Group } from '../../../api/go/studio';
  import Empty from '../../../ui/Empty.svelte';
  import AlikeWarnings from './AlikeWarnings.svelte';
  import Scroller from './Scroller.svelte';

  const { groups }: { groups: Group[] } = $props();
</script>

<Scroller label="Warnings" class="card padded stack">
  {#each groups as { course, title, kinds }, g (g)}
    {#if !course}<h3 class="eyebrow">Elsewhere in the library: {title}</h3>{/if}
    {#each kinds as { findings }, i (i)}<AlikeWarnings {findings} />{/each}
  {:else}
    <Empty icon={CircleCheck} title="No warnings" text="The course is checked again each time you save it." />
  {/each}
</Scroller>
