<script lang="ts">
  import type { Snippet } from 'svelte';
  import Checked from './Checked.svelte';

  const { label, hint, children }: { label: string; hint?: string; children: Snippet } = $props();
</script>

<Checked>
  <label class="stack tight"><strong>{label}</strong>{@render children()}</label>
  {#if hint}<span class="soft small">{hint}</span>{/if}
</Checked>
