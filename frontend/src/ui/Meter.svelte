<!-- @component A bar for a figure that is also given in words beside it. -->
<script lang="ts">
  const { value, partial = 0, of = 100 }: { value: number; partial?: number; of?: number } = $props();
  const width = (part: number) => `${of ? (100 * part) / of : 0}%`;
</script>

<div aria-hidden="true">
  <span class="value" style:width={width(value)}></span><span class="partial" style:width={width(partial)}
  ></span>
</div>

<style>
  div {
    display: flex;
    height: 0.4rem;
    overflow: hidden;
    border-radius: 1rem;
    background: var(--sunken);
  }

  .value {
    background: var(--accent);
  }

  .partial {
    background: var(--accent-fill);
  }
</style>
