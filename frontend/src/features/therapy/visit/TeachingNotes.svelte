<!-- @component A program's notes for whoever teaches it. They give way to the rest, and scroll, if they are long. -->
<script lang="ts">
  const { text }: { text: string } = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
<p class="small" role="note" aria-label="Teaching notes" tabindex="0" dir="auto">{text}</p>

<style>
  p {
    flex: 0 1 auto;
    min-height: 1.35em;
    padding-inline: var(--space-3) var(--space-1);
    overflow-y: auto;
    border-inline-start: 3px solid var(--warn);
    line-height: 1.35;
    white-space: pre-line;
  }
</style>
