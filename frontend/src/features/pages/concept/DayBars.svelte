<!-- @component The first answers of each day, as counts that anyone can check. -->
<script lang="ts">
  import type { Evidence } from '../../../api';
  import { outOf } from '../../../ui/standing';
  import { shortDayName } from '../../../ui/text';

  const { days }: { days: Evidence['days'] } = $props();
  const most = $derived(Math.max(...days.map(({ alone }) => alone.total)));
</script>

<figure>
  <ol role="list" aria-label="Right without help, day by day">
    {#each days as { day, alone } (day)}
      <li class="small">
        <span class="bar" aria-hidden="true">
          <i style:height="{(100 * (alone.total - alone.right)) / most}%"></i>
          <i class="right" style:height="{(100 * alone.right) / most}%"></i>
        </span>
        <strong>{outOf(alone)}</strong>
        <span class="soft">{shortDayName(day)}</span>
      </li>
    {/each}
  </ol>
  <figcaption class="soft small">Right without help, day by day</figcaption>
</figure>

<style>
  ol {
    display: grid;
    grid-auto-columns: minmax(0, 5rem);
    grid-auto-flow: column;
    gap: var(--space-1);
    margin-bottom: var(--space-2);
  }

  li {
    display: flex;
    flex-direction: column;
    align-items: center;
    text-align: center;
  }

  .bar {
    display: flex;
    flex-direction: column;
    justify-content: end;
    width: 1.75rem;
    height: 5rem;
    margin-bottom: var(--space-1);
  }

  i {
    background: var(--line-strong);
  }

  .right {
    background: var(--accent);
  }
</style>
