<!-- @component How a learner's soonest goal is going. -->
<script lang="ts">
  import { Target } from '@lucide/svelte';
  import { goals, query } from '../../../api';
  import { Need } from '../../../api/go/progress';
  import { go } from '../../../shell/route.svelte';
  import FlagLink from '../learner/FlagLink.svelte';

  const { learner }: { learner: string } = $props();
  const outlooks = query(() => goals.outlooks(learner));
  const soonest = $derived(outlooks.value?.[0]);
</script>

{#if soonest}
  <FlagLink
    icon={Target}
    need={Need.Aside}
    text="Goal: {soonest.headline.toLowerCase()}"
    onclick={() => go({ screen: 'learner', learner, tab: 'goals' })}
  />
{/if}
