<script lang="ts">
  import type { Counter } from '../../../api/go/behaviours';
  import { Measure } from '../../../api/go/record';
  import Keycap from '../../../ui/Keycap.svelte';
  import { stopwatch } from '../../../ui/text';

  interface Props {
    counter: Counter;
    key: string | undefined;
    /** Seconds since the counter was sent. */
    elapsed: number;
    onclick: () => void;
  }

  const { counter, key, elapsed, onclick }: Props = $props();
  const { measure, amount, running, marked, interval, intervals } = $derived(counter);
  const into = $derived(Math.min(counter.observed + elapsed - intervals * interval, interval));
  const left = $derived(`${Math.ceil(interval - into)} s`);
  const cued = $derived(intervals > 0 && into < Math.min(interval / 2, 5));
  const asking = $derived(cued && !marked && measure !== Measure.PartialInterval);

  const [figure, state] = $derived.by(() => {
    const share = `${amount}/${intervals}`;
    switch (measure) {
      case Measure.Count:
        return [String(amount), ''];
      case Measure.Duration:
        return [
          stopwatch(amount + (running ? elapsed : 0)),
          running ? 'Timing. Tap to stop' : 'Tap to start',
        ];
      case Measure.PartialInterval:
        return [share, `${marked ? '✓ Seen' : 'Not seen'}, ${left} left`];
      default: {
        const question = measure === Measure.Momentary ? 'Happening now?' : 'Lasted throughout?';
        return [share, asking ? question : `${marked ? '✓ Marked. ' : ''}Cue in ${left}`];
      }
    }
  });
</script>

<button
  type="button"
  class={{ on: running || marked, asking }}
  title={counter.description}
  aria-keyshortcuts={key}
  {onclick}
>
  {#if key}<Keycap {key} />{/if}
  <span class="grow">
    <strong class="clip" dir="auto">{counter.name}</strong>
    {#if state}<span class="small">{state}</span>{/if}
  </span>
  <span class="figure">{figure}</span>
  {#if interval}<span class="bar" style:width="{(100 * into) / interval}%"></span>{/if}
</button>

<style>
  button {
    position: relative;
    display: flex;
    flex: none;
    align-items: center;
    gap: var(--space-2);
    min-height: 3.25rem;
    padding: var(--space-1) var(--space-3) var(--space-1) var(--space-2);
    overflow: hidden;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--surface);
    line-height: 1.25;
    touch-action: manipulation;
    user-select: none;
  }

  button:active {
    background: var(--sunken);
  }

  .on {
    border-color: var(--accent);
    background: var(--accent-wash);
  }

  .asking {
    border-color: var(--warn);
    background: var(--warn-wash);
    font-weight: 700;
  }

  strong {
    display: block;
  }

  .figure {
    font-size: var(--text-lg);
    font-variant-numeric: tabular-nums;
    font-weight: 700;
  }

  .bar {
    position: absolute;
    bottom: 0;
    left: 0;
    height: 3px;
    background: var(--accent);
  }
</style>
