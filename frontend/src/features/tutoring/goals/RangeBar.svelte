<!-- @component A forecast against its goal's date, on a line that starts today. It is also given in words. -->
<script lang="ts">
  import type { Range } from '../../../api/go/goals';

  const { range }: { range: Range } = $props();
  const end = $derived(1.15 * Math.max(range.latest, range.due, 7));
  const at = (days: number) => `${(100 * days) / end}%`;
</script>

<div class="small" aria-hidden="true">
  <span class="soft">Today</span>
  <span class="line"></span>
  <span class="range" style:left={at(range.earliest)} style:width={at(range.latest - range.earliest)}>
    <span class="soft">Probably</span>
  </span>
  {#if range.due >= 0}<b style:left={at(range.due)}>Due</b>{/if}
</div>

<style>
  div {
    position: relative;
    height: 3.4rem;
  }

  div > * {
    position: absolute;
    white-space: nowrap;
  }

  .line {
    inset: 1.6rem 0 auto;
    height: 2px;
    background: var(--line-strong);
  }

  .range {
    top: calc(1.2rem + 1px);
    display: flex;
    justify-content: center;
    min-width: 0.8rem;
    height: 0.8rem;
    border: 1px solid var(--accent);
    border-radius: 0.4rem;
    background: var(--accent-fill);
  }

  .range span {
    margin-top: 0.9rem;
  }

  b {
    height: 2.1rem;
    padding-left: var(--space-1);
    border-left: 2px solid var(--ink);
    background: linear-gradient(var(--surface) 1.1rem, transparent 0);
  }
</style>
