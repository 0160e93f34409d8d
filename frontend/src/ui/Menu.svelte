<script lang="ts" module>
  export interface MenuItem {
    label: string;
    run: () => unknown;
  }
</script>

<script lang="ts">
  import { Ellipsis, type LucideIcon } from '@lucide/svelte';
  import { DropdownMenu } from 'bits-ui';
  import Button from './Button.svelte';

  interface Props {
    label: string;
    items: MenuItem[];
    icon?: LucideIcon;
    look?: 'plain' | 'quiet';
  }

  const { label, items, icon = Ellipsis, look = 'plain' }: Props = $props();
  // A list has a menu on every row, and even a closed one is slow to make.
  let wanted = $state(false);
</script>

<DropdownMenu.Root onOpenChange={() => (wanted = true)}>
  <DropdownMenu.Trigger>
    {#snippet child({ props })}<Button {...props} {look} {icon} aria-label={label} />{/snippet}
  </DropdownMenu.Trigger>
  {#if wanted}<DropdownMenu.Portal to="main">
      <DropdownMenu.Content
        class="menu"
        align="end"
        sideOffset={6}
        collisionPadding={12}
        preventScroll={false}
      >
        {#each items as item, index (index)}
          <DropdownMenu.Item class="menu-item" onSelect={item.run}>{item.label}</DropdownMenu.Item>
        {/each}
      </DropdownMenu.Content>
    </DropdownMenu.Portal>{/if}
</DropdownMenu.Root>

<style>
  :global(.menu) {
    z-index: 10;
    min-width: 12rem;
    max-width: 26rem;
    max-height: var(--bits-dropdown-menu-content-available-height);
    padding: var(--space-1);
    overflow-y: auto;
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: var(--shadow);
  }

  :global(.menu-item) {
    padding: var(--space-2) var(--space-3);
    border-radius: calc(var(--radius) - 2px);
    cursor: pointer;
  }

  :global(.menu-item[data-highlighted]) {
    background: var(--accent-wash);
    box-shadow: inset 2px 0 var(--accent);
  }
</style>
