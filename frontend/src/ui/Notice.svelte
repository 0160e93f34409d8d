<script lang="ts">
  import { CircleAlert, Info, TriangleAlert } from '@lucide/svelte';
  import type { Snippet } from 'svelte';

  interface Props {
    tone?: 'info' | 'warn' | 'bad';
    children: Snippet;
    action?: Snippet;
  }

  const { tone = 'info', children, action }: Props = $props();
  const Icon = $derived({ info: Info, warn: TriangleAlert, bad: CircleAlert }[tone]);
</script>

<div class="notice {tone} row inset" role={tone === 'bad' ? 'alert' : 'status'}>
  <span class="icon"><Icon size={18} aria-hidden="true" /></span>
  <div class="grow">{@render children()}</div>
  {@render action?.()}
</div>

<style>
  .notice {
    flex: none;
    gap: var(--space-3);
    overflow-wrap: anywhere;
  }

  .icon {
    display: flex;
    color: var(--tone, var(--ink-soft));
  }

  .warn {
    --tone: var(--warn);
    background: var(--warn-wash);
  }

  .bad {
    --tone: var(--bad);
    background: var(--bad-wash);
  }
</style>
