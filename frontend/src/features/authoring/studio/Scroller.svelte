<!-- @component A named region that scrolls. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { ClassValue } from 'svelte/elements';

  const { label, class: look, children }: { label: string; class?: ClassValue; children: Snippet } = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
<div class={look} tabindex="0" role="region" aria-label={label}>{@render children()}</div>

<style>
  div {
    position: relative;
    flex: 1 1 auto;
    min-height: 0;
    overflow-y: auto;
    outline-offset: -2px;
  }
</style>
