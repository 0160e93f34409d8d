<script lang="ts">
  import type { Snippet } from 'svelte';

  const { label, hint, children }: { label: string; hint?: string; children: Snippet } = $props();
</script>

<div class="stack tight">
  <label class="stack tight"><strong>{label}</strong>{@render children()}</label>
  {#if hint}<span class="soft small">{hint}</span>{/if}
</div>
