<!-- @component One kind of thing that a learner needs, each leading to where it is dealt with. -->
<script lang="ts">
  import { Clock, Scale, TriangleAlert } from '@lucide/svelte';
  import type { Card } from '../../../api';
  import { Need } from '../../../api/go/progress';
  import FlagLink from './FlagLink.svelte';
  import { openFlag } from './flags';

  const { card, need }: { card: Card; need: Need } = $props();
  const icons = {
    [Need.Due]: Clock,
    [Need.Stuck]: TriangleAlert,
    [Need.Decision]: Scale,
    [Need.Aside]: undefined,
  };
</script>

{#each card.flags.filter((flag) => flag.need === need) as flag (flag.text)}
  <FlagLink {need} icon={icons[need]} text={flag.text} onclick={() => openFlag(card.id, flag)} />
{/each}
