<script lang="ts">
  import { Keyboard, Lock, LockOpen } from '@lucide/svelte';
  import type { AppStatus } from '../api';
  import { go, route } from '../shell/route.svelte';
  import { lock } from '../shell/status.svelte';
  import { hotkeys } from '../ui/hotkeys';
  import Logo from '../ui/Logo.svelte';
  import { entries, screens } from './screens';

  const { status, showKeys }: { status: AppStatus; showKeys: () => void } = $props();
  const within = $derived(screens[route.current.screen].under ?? route.current.screen);
  const current = $derived(entries.find(({ screen }) => screen === within) ?? entries[0]);
  const keys = Object.fromEntries(entries.map(({ shortcut, open }) => [shortcut, open]));
</script>

<svelte:window onkeydown={hotkeys(keys)} />

<nav class="stack" aria-label="Main">
  <div class="logo"><Logo size={36} /></div>
  {#each entries as entry (entry.screen)}
    <button type="button" aria-current={entry === current ? 'page' : undefined} onclick={entry.open}>
      <entry.icon size={21} aria-hidden="true" />{entry.title}
    </button>
  {/each}
  <span class="grow"></span>
  {#if status.protection.protected && !status.sample}
    <button type="button" onclick={lock}><Lock size={21} aria-hidden="true" />Lock</button>
  {:else if !status.sample}
    <button type="button" class="exposed" onclick={() => go({ screen: 'settings', tab: 'safety' })}>
      <LockOpen size={21} aria-hidden="true" />Not encrypted
    </button>
  {/if}
  <button type="button" onclick={showKeys}><Keyboard size={21} aria-hidden="true" />Keys</button>
</nav>

<style>
  nav {
    flex: none;
    gap: var(--space-1);
    width: 5.25rem;
    padding: var(--space-2);
    border-right: 1px solid var(--line);
    background: var(--surface);
  }

  .logo {
    margin: 1.25rem auto var(--space-4);
  }

  button {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: var(--space-1);
    padding: var(--space-3) 0 var(--space-2);
    border-radius: var(--radius);
    color: var(--ink-soft);
    font-size: var(--text-xs);
    font-weight: 600;
  }

  .exposed {
    color: var(--warn);
    line-height: 1.2;
    text-align: center;
  }

  button:hover {
    background: var(--sunken);
  }

  button[aria-current] {
    background: var(--accent-wash);
    color: var(--accent-strong);
    font-weight: 800;
  }
</style>
