<!-- @component The key that does what its button does. The button says so in `aria-keyshortcuts`. -->
<script lang="ts">
  const { key }: { key: string } = $props();
</script>

<kbd aria-hidden="true">{key}</kbd>

<style>
  kbd {
    flex: none;
    min-width: 1.35rem;
    padding-inline: var(--space-1);
    border: 1px solid var(--line);
    border-radius: 0.3rem;
    background: var(--sunken);
    color: var(--ink-soft);
    font: 600 var(--text-xs) / 1.6 var(--font);
    text-align: center;
  }
</style>
