<!-- @component What stands in for a list with nothing in it, and says what to do. -->
<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';
  import type { Snippet } from 'svelte';

  const {
    icon: Icon,
    title,
    text,
    children,
  }: { icon: LucideIcon; title: string; text: string; children?: Snippet } = $props();
</script>

<div class="empty stack">
  <span class="icon"><Icon size={26} aria-hidden="true" /></span>
  <h2>{title}</h2>
  <p class="soft">{text}</p>
  {#if children}<div class="row wrap">{@render children()}</div>{/if}
</div>

<style>
  .empty {
    align-items: center;
    max-width: 34rem;
    margin: auto;
    padding: var(--space-6);
    text-align: center;
  }

  .icon {
    display: flex;
    padding: var(--space-4);
    border-radius: 50%;
    background: var(--accent-wash);
    color: var(--accent);
  }

  .row {
    justify-content: center;
  }

  p {
    overflow-wrap: anywhere;
  }
</style>
