<!-- @component Learners' explanations that wait for a label, the most useful first, and those that have one. -->
<script lang="ts">
  import { Download, MessageCircle, Upload } from '@lucide/svelte';
  import type { Snippet } from 'svelte';
  import { query, misconceptions } from '../../../api';
  import { Reading, type Queued } from '../../../api/go/misconceptions';
  import Button from '../../../ui/Button.svelte';
  import Empty from '../../../ui/Empty.svelte';
  import Loaded from '../../../ui/Loaded.svelte';
  import More from '../../../ui/More.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import Segments from '../../../ui/Segments.svelte';
  import { attempt, toasts } from '../../../ui/toasts.svelte';
  import ExplanationCard from './ExplanationCard.svelte';
  import { steady } from './steady';

  const { onimport, imports }: { onimport: (path: string) => void; imports: Snippet } = $props();
  const batch = 20;
  let limit = $state(batch);
  let view = $state<'waiting' | 'labelled'>('waiting');
  const hold = steady(
    ({ answer }: Queued) => answer.trial,
    ({ answer }) => answer.opinion?.reading !== Reading.Pending,
  );
  const queue = query(() => misconceptions.queue(limit));
  const waiting = $derived(hold(queue.value?.waiting.first ?? []));

  async function save() {
    const path = await misconceptions.exportLabels();
    if (path) toasts.show({ text: `Saved to ${path}` });
  }
</script>

<Loaded query={queue}>
  {#snippet children(lists)}
    {const shown = $derived(view === 'waiting' ? waiting : lists.labelled.first)}
    <div class="row">
      <Segments
        label="Explanations"
        options={[
          ['waiting', `Waiting (${lists.waiting.total})`],
          ['labelled', `Labelled (${lists.labelled.total})`],
        ]}
        bind:value={view}
      />
      <p class="grow soft small">
        Suggestions are guesses. Nothing counts until you confirm it, and each label improves them.
      </p>
      <Button
        icon={Upload}
        onclick={() => attempt(async () => onimport(await misconceptions.chooseImport()))}
      >
        Import labels…
      </Button>
      <Button icon={Download} disabled={lists.labelled.total === 0} onclick={() => attempt(save)}>
        Export labels…
      </Button>
    </div>
    {@render imports()}
    {#if lists.trouble}<Notice tone="warn">{lists.trouble}</Notice>{/if}
    {#if shown.length === 0}
      <Empty
        icon={MessageCircle}
        title={view === 'waiting' ? 'No explanations are waiting' : 'No labels yet'}
        text="After any answer in practice, choose “Say how you got it”. What you do not label there waits here."
      />
    {:else}
      <ul class="stack" role="list">
        {#each shown as { answer, name }, i (answer.trial)}
          <ExplanationCard {answer} {name} keyed={i === 0} />
        {/each}
      </ul>
      <More shown={shown.length} total={lists[view].total} onmore={() => (limit += batch)} />
    {/if}
  {/snippet}
</Loaded>
