<script lang="ts">
  import { untrack } from 'svelte';
  import { observers, query } from '../../../api';
  import type { Definition } from '../../../api/go/behaviours';
  import { Measure } from '../../../api/go/record';
  import Checked from '../../../ui/Checked.svelte';
  import Loaded from '../../../ui/Loaded.svelte';
  import { stopwatch } from '../../../ui/text';
  import Agreement from '../charts/Agreement.svelte';
  import { secondDraft } from '../charts/second.svelte';

  interface Props {
    learner: string;
    session: string;
    definition: Definition;
    onclose: () => void;
  }

  const { learner, session, definition, onclose }: Props = $props();
  const offered = [
    [10, '10 seconds'],
    [30, '30 seconds'],
    [60, '1 minute'],
    [300, '5 minutes'],
    [600, '10 minutes'],
    [0, 'The whole session'],
  ] as const;

  const draft = untrack(() => secondDraft(session, definition.id));
  const page = query(() => observers.counts(learner, session, definition.id, draft.interval));
  const boxOf = (index: number) => `${page.value?.interval ?? 0} ${index}`;
  const countAt = (index: number) =>
    boxOf(index) in draft.counts ? draft.counts[boxOf(index)] : page.value?.seconds[index];

  function save(observer: string) {
    const counts = page.value?.firsts.map((_, index) => countAt(index) ?? 0) ?? [];
    return observers.saveCounts(learner, session, definition.id, observer, page.value?.interval ?? 0, counts);
  }
</script>

<Agreement {draft} stored={page.value?.observer} figures={page.value?.figures ?? []} {save} {onclose}>
  <Loaded query={page}>
    {#snippet children({ first, firsts, lengths, interval, fixed, marks })}
      {const unit = $derived(definition.measure === Measure.Duration ? 'seconds' : 'count')}
      <div class="row">
        <p class="grow soft small">
          Under each of <bdi>{first}</bdi>’s figures, type the second observer’s {marks ? '1 or 0' : unit}. An
          empty box is 0.
        </p>
        {#if !fixed}
          <select aria-label="Interval" bind:value={() => interval, (chosen) => (draft.interval = chosen)}>
            {#each offered as [value, label] (value)}<option {value}>{label}</option>{/each}
          </select>
        {/if}
      </div>
      <Checked>
        <div class="row wrap">
          {#each firsts as own, index (index)}
            <label>
              <span class="soft small">{interval ? stopwatch(index * interval) : 'Total'}</span>
              <strong>{own}</strong>
              <input
                type="number"
                min="0"
                max={marks ? 1 : undefined}
                bind:value={() => countAt(index), (count) => (draft.counts[boxOf(index)] = count ?? null)}
              />
            </label>
          {/each}
        </div>
      </Checked>
      {const last = $derived(lengths.at(-1) ?? interval)}
      {#if lengths.length > 1 && last < interval}
        <p class="soft small">
          The last interval has only {last} of its {interval} seconds, and counts for that much.
        </p>
      {/if}
    {/snippet}
  </Loaded>
</Agreement>

<style>
  label {
    display: grid;
    justify-items: center;
  }

  input {
    width: 3.25rem;
    padding: 0;
    text-align: center;
  }

  input::-webkit-inner-spin-button {
    display: none;
  }
</style>
