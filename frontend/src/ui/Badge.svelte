<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';
  import type { Snippet } from 'svelte';

  interface Props {
    tone?: 'neutral' | 'good' | 'warn' | 'bad';
    icon?: LucideIcon;
    children: Snippet;
  }

  const { tone = 'neutral', icon: Icon, children }: Props = $props();
</script>

<span class="badge {tone}">
  {#if Icon}<Icon size={13} aria-hidden="true" />{/if}
  <span class="clip">{@render children()}</span>
</span>

<style>
  .badge {
    display: inline-flex;
    align-items: center;
    gap: var(--space-1);
    max-width: 100%;
    min-height: 1.5rem;
    padding: 0 var(--space-2);
    border-radius: 1rem;
    background: var(--sunken);
    color: var(--ink-soft);
    font-size: var(--text-xs);
    font-weight: 600;
    vertical-align: middle;
  }

  .good {
    background: var(--accent-wash);
    color: var(--accent-strong);
  }

  .warn {
    background: var(--warn-wash);
    color: var(--warn);
  }

  .bad {
    background: var(--bad-wash);
    color: var(--bad);
  }
</style>
