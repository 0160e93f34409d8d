<!-- @component One learner's misconceptions, active and resolved. -->
<script lang="ts">
  import { Lightbulb } from '@lucide/svelte';
  import { query, misconceptions } from '../../../api';
  import type { Held } from '../../../api/go/misconceptions';
  import { go } from '../../../shell/route.svelte';
  import Button from '../../../ui/Button.svelte';
  import Empty from '../../../ui/Empty.svelte';
  import Loaded from '../../../ui/Loaded.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import { count } from '../../../ui/text';
  import HeldCard from './HeldCard.svelte';

  const { learner }: { learner: string } = $props();
  const page = query(() => misconceptions.page(learner));
</script>

{#snippet group(title: string, all: Held[])}
  {#if all.length > 0}
    <section class="stack" aria-label={title}>
      <h2 class="eyebrow">{title} ({all.length})</h2>
      <ul class="stack" role="list">
        {#each all as held (`${held.topic.course}:${held.topic.label.misconception}`)}
          <HeldCard {learner} {held} />
        {/each}
      </ul>
    </section>
  {/if}
{/snippet}

<Loaded query={page}>
  {#snippet children({ active, resolved, waiting })}
    {#if waiting > 0}
      <Notice>
        {count(waiting, 'explanation')} to label.
        {#snippet action()}
          <Button size="small" onclick={() => go({ screen: 'review', tab: 'explanations' })}>
            Open Review
          </Button>
        {/snippet}
      </Notice>
    {/if}
    {#if active.length === 0 && resolved.length === 0}
      <Empty
        icon={Lightbulb}
        title="No misconceptions so far"
        text="One appears here when a wrong answer matches a known mistake, or when you confirm one from an explanation. In practice, choose “Say how you got it”."
      />
    {/if}
    {@render group('Active', active)}
    {@render group('Resolved', resolved)}
  {/snippet}
</Loaded>
