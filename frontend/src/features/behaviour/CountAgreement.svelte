<script lang="ts">
  import { query } from '../../api';
  import { Measure, type Definition } from '../../api/behaviours';
  import { observers } from '../../api/charts';
  import Loaded from '../../ui/Loaded.svelte';
  import Agreement from '../graphs/Agreement.svelte';
  import { stopwatch } from '../../ui/text';

  interface Props {
    learner: string;
    session: string;
    definition: Definition;
    onclose: () => void;
  }

  const { learner, session, definition, onclose }: Props = $props();
  const asStored = -1;
  const lengths = [
    [10, '10 seconds'],
    [30, '30 seconds'],
    [60, '1 minute'],
    [300, '5 minutes'],
    [600, '10 minutes'],
    [0, 'The whole session'],
  ] as const;

  let wanted = $state(asStored);
  const page = query(() => observers.counts(learner, session, definition.id, wanted));
  // What is typed lies over the page, which is read again whenever anything is stored.
  let typed = $state<Record<number, number | null>>({});
  const counts = $derived(
    page.value?.firsts.map((_, i) => (i in typed ? typed[i] : page.value?.seconds[i])) ?? [],
  );

  function save(observer: string) {
    const whole = counts.map((count) => Math.round(count ?? 0));
    return observers.saveCounts(learner, session, definition.id, observer, page.value?.interval ?? 0, whole);
  }
</script>

<Agreement stored={page.value?.observer} figures={page.value?.figures ?? []} {save} {onclose}>
  <Loaded query={page}>
    {#snippet children({ first, firsts, interval, fixed, marks })}
      {const unit = $derived(definition.measure === Measure.Duration ? 'seconds' : 'count')}
      <div class="row">
        <p class="grow soft small">
          Under each of <bdi>{first}</bdi>’s figures, type the second observer’s {marks ? '1 or 0' : unit}. An
          empty box is 0.
        </p>
        {#if !fixed}
          <select
            aria-label="Interval"
            bind:value={() => interval, (chosen) => ([wanted, typed] = [chosen, {}])}
          >
            {#each lengths as [value, label] (value)}<option {value}>{label}</option>{/each}
          </select>
        {/if}
      </div>
      <div class="row wrap">
        {#each firsts as own, index (index)}
          <label>
            <span class="soft small">{interval ? stopwatch(index * interval) : 'Total'}</span>
            <strong>{own}</strong>
            <input
              type="number"
              min="0"
              bind:value={() => counts[index], (count) => (typed[index] = count ?? null)}
            />
          </label>
        {/each}
      </div>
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
