<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';

  interface Props extends HTMLButtonAttributes {
    look?: 'primary' | 'plain' | 'quiet';
    /** Large is for learners' screens. */
    size?: 'small' | 'medium' | 'large';
    icon?: LucideIcon;
  }

  const { look = 'plain', size = 'medium', icon: Icon, children, ...rest }: Props = $props();
</script>

<button
  type="button"
  title={children ? undefined : rest['aria-label']}
  {...rest}
  class={[look, size, { square: !children }]}
>
  {#if Icon}<Icon size={size === 'large' ? 20 : 16} aria-hidden="true" />{/if}
  {@render children?.()}
</button>

<style>
  button {
    --height: var(--control);
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: var(--space-2);
    min-width: var(--height);
    max-width: 100%;
    min-height: var(--height);
    padding: 0 var(--space-4);
    border: 1px solid transparent;
    border-radius: var(--radius);
    font-weight: 600;
    line-height: 1.2;
  }

  .small {
    --height: 1.875rem;
    padding: 0 var(--space-3);
  }

  .large {
    --height: var(--touch);
    padding: 0 var(--space-6);
    border-radius: var(--radius-lg);
    font-size: var(--text-lg);
  }

  .square {
    padding: 0;
  }

  .primary {
    background: var(--accent);
    color: var(--on-accent);
  }

  .primary:hover:enabled {
    background: var(--accent-strong);
  }

  .plain {
    border-color: color-mix(in srgb, var(--line-strong) 55%, transparent);
    background: var(--surface);
  }

  .quiet {
    color: var(--ink-soft);
  }

  .quiet.large {
    padding: 0 var(--space-4);
    font-size: var(--text-md);
  }

  .plain:hover:enabled,
  .quiet:hover:enabled {
    background: var(--sunken);
    color: var(--ink);
  }

  button[aria-pressed='true'],
  button[aria-pressed='true']:hover:enabled {
    border-color: var(--accent);
    background: var(--accent-wash);
    color: var(--accent-strong);
  }

  :disabled {
    opacity: 0.45;
  }
</style>
