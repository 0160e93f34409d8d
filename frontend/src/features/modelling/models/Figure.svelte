<!-- @component One figure in a description list, under its name. -->
<script lang="ts">
  const { name, value, note }: { name: string; value: string; note?: string } = $props();
</script>

<div class="grow">
  <dt class="eyebrow">{name}</dt>
  <dd class="value">{value}</dd>
  {#if note}<dd class="soft small">{note}</dd>{/if}
</div>

<style>
  div {
    align-self: start;
  }

  .value {
    font-size: var(--text-2xl);
    font-weight: 700;
    line-height: 1.25;
  }
</style>
