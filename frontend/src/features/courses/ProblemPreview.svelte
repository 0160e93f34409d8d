<!-- @component One problem: as the learner sees it on the left, and what only its author sees on the right. -->
<script lang="ts">
  import { Dices } from '@lucide/svelte';
  import { query, type Key } from '../../api';
  import { studio, type Performance } from '../../api/studio';
  import Button from '../../ui/Button.svelte';
  import { hotkeys } from '../../ui/hotkeys';
  import Loaded from '../../ui/Loaded.svelte';
  import { attempt } from '../../ui/toasts.svelte';
  import Attempt from './Attempt.svelte';
  import AuthorNotes from './AuthorNotes.svelte';
  import PastAnswers from './PastAnswers.svelte';
  import { place } from './place.svelte';
  import Scroller from './Scroller.svelte';
  import type { Watched } from './usage.svelte';

  interface Props {
    key: Key;
    problem: string;
    usage: Watched;
    result: Performance | undefined;
  }

  const { key, problem, usage, result }: Props = $props();
  const shown = query(async () => {
    const draw = { key, problem, seed: place.seed };
    return { draw, preview: await studio.preview(draw) };
  });
  const reroll = () =>
    attempt(async () => (place.seed = await studio.reroll({ key, problem, seed: place.seed })));
</script>

<svelte:window onkeydown={hotkeys({ r: reroll })} />

<Loaded query={shown}>
  {#snippet children({ draw, preview })}
    <div class="sides">
      <!-- A save that leaves this problem alone leaves an answer in progress alone too. -->
      {#key JSON.stringify(preview)}
        <Attempt {draw} {preview}>
          {#if preview.values.length > 0 || preview.question.options.length > 2}
            <Button icon={Dices} title="Alt+R" onclick={reroll}>
              {preview.values.length > 0 ? 'New values' : 'Shuffle'}
            </Button>
          {/if}
        </Attempt>
      {/key}
      <Scroller label="For the author" class="stack notes small">
        <PastAnswers {key} {problem} {usage} {result} />
        <AuthorNotes {preview} />
      </Scroller>
    </div>
  {/snippet}
</Loaded>

<style>
  .sides {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) minmax(11rem, 30%);
    gap: var(--space-3);
  }

  .sides > :global(.notes) {
    gap: var(--space-4);
    padding: var(--space-2);
  }
</style>
