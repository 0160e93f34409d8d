<script lang="ts">
  import { BookOpen, ChartSpline, Inbox, Keyboard, Lock, LockOpen, Settings, Users } from '@lucide/svelte';
  import type { AppStatus } from '../api';
  import { go, route } from '../shell/route.svelte';
  import { lock } from '../shell/status.svelte';
  import { hotkeys } from '../ui/hotkeys';
  import Logo from '../ui/Logo.svelte';

  const { status, showKeys }: { status: AppStatus; showKeys: () => void } = $props();

  const places = [
    { screen: 'dashboard', label: 'Today', icon: Users, key: 't' },
    { screen: 'review', label: 'Review', icon: Inbox, key: 'v' },
    { screen: 'courses', label: 'Courses', icon: BookOpen, key: 'c' },
    { screen: 'models', label: 'Models', icon: ChartSpline, key: 'm' },
    { screen: 'settings', label: 'Settings', icon: Settings, key: ',' },
  ] as const;
  const within = $derived(route.current.screen === 'editor' ? 'courses' : route.current.screen);
  const current = $derived(places.find(({ screen }) => screen === within) ?? places[0]);
  const keys = Object.fromEntries(places.map(({ key, screen }) => [key, () => go({ screen })]));
</script>

<svelte:window onkeydown={hotkeys(keys)} />

<nav aria-label="Main">
  <div class="logo"><Logo size={36} /></div>
  {#each places as place (place.screen)}
    <button
      type="button"
      aria-current={place === current ? 'page' : undefined}
      onclick={() => go({ screen: place.screen })}
    >
      <place.icon size={21} aria-hidden="true" />{place.label}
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
    display: flex;
    flex: none;
    flex-direction: column;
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
