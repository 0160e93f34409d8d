<!-- @component The label around a checkbox or radio button, with a line of explanation. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { label, hint, children }: { label: string; hint?: string; children: Snippet } = $props();
</script>

<label class="row">
  {@render children()}
  <span class="grow">
    <strong dir="auto">{label}</strong>
    {#if hint}<span class="soft small">{hint}</span>{/if}
  </span>
</label>

<style>
  label {
    flex: none;
    gap: var(--space-3);
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    cursor: pointer;
  }

  label:has(:global(:checked)) {
    border-color: var(--accent);
    background: var(--accent-wash);
  }

  strong {
    display: block;
    font-weight: 600;
  }
</style>
