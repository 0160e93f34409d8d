<!-- @component One problem: as the learner sees it on the left, and what only its author sees on the right. -->
<script lang="ts">
  import { Dices, SlidersHorizontal } from '@lucide/svelte';
  import { query, studio, type Key } from '../../../api';
  import type { Draw, Performance } from '../../../api/go/studio';
  import Button from '../../../ui/Button.svelte';
  import { hotkeys } from '../../../ui/hotkeys';
  import { holdKey } from '../../../ui/keyboard';
  import Loaded from '../../../ui/Loaded.svelte';
  import { attempt } from '../../../ui/toasts.svelte';
  import { typeOf } from '../../records/questions/problemTypes';
  import Attempt from './Attempt.svelte';
  import AuthorNotes from './AuthorNotes.svelte';
  import PastAnswers from './PastAnswers.svelte';
  import { place } from './place.svelte';
  import Scroller from './Scroller.svelte';
  import SetUp from './SetUp.svelte';
  import type { Watched } from './usage.svelte';

  interface Props {
    key: Key;
    problem: string;
    usage: Watched;
    result: Performance | undefined;
  }

  const { key, problem, usage, result }: Props = $props();
  let setting = $state(false);
  let chosen = $state.raw<Draw['chosen']>({});
  const drawWith = (values: Draw['chosen']) => ({
    key,
    problem,
    seed: place.seed,
    locale: place.locale,
    chosen: values,
  });
  const show = async (draw: Draw) => ({ draw, preview: await studio.preview(draw) });
  // A save can leave the chosen values without a meaning.
  const shown = query(() => show(drawWith(chosen)).catch(() => show(drawWith({}))));

  const reroll = () =>
    attempt(async () => {
      place.seed = await studio.reroll(drawWith(chosen));
      chosen = {};
    });

  async function choose(values: Draw['chosen']) {
    await studio.preview(drawWith(values));
    chosen = values;
  }
</script>

<svelte:window onkeydown={hotkeys({ r: reroll })} />

<Loaded query={shown}>
  {#snippet children({ draw, preview })}
    <div class="panes">
      <!-- A save that leaves this problem alone leaves an answer in progress alone too. -->
      {#key JSON.stringify(preview)}
        <Attempt {draw} {preview}>
          {#if preview.values.length > 0 || preview.question.options.length > 2}
            <Button icon={Dices} title="{holdKey()}+R" onclick={reroll}>
              {preview.values.length > 0 ? 'New values' : 'Shuffle'}
            </Button>
          {/if}
          {#if preview.values.length > 0 || typeOf(preview.question).typed}
            <Button look="quiet" icon={SlidersHorizontal} onclick={() => (setting = true)}>Set up</Button>
          {/if}
        </Attempt>
      {/key}
      <Scroller label="For the author" class="stack notes small">
        <PastAnswers {draw} {usage} {result} />
        <AuthorNotes {preview} />
      </Scroller>
    </div>
    {#if setting}<SetUp {preview} onchoose={choose} onclose={() => (setting = false)} />{/if}
  {/snippet}
</Loaded>

<style>
  .panes {
    min-height: 0;
    grid-template-columns: minmax(0, 1fr) minmax(11rem, 30%);
  }

  .panes > :global(.notes) {
    gap: var(--space-4);
    padding: var(--space-2);
  }
</style>
