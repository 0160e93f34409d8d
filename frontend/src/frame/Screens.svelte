<script lang="ts">
  import { untrack } from 'svelte';
  import type { AppStatus } from '../api';
  import Trouble from '../features/sharing/safekeeping/Trouble.svelte';
  import { route } from '../shell/route.svelte';
  import { toasts } from '../ui/toasts.svelte';
  import Navigation from './Navigation.svelte';
  import SampleBanner from './SampleBanner.svelte';
  import { fileOf, loadAll, screens } from './screens';

  const { status, showKeys }: { status: AppStatus; showKeys: () => void } = $props();
  const here = $derived(route.current);
  const { session } = $derived(screens[here.screen]);

  // A message may name another learner.
  $effect.pre(() => {
    if (screens[here.screen].session) toasts.dismiss();
  });
  setTimeout(() => void loadAll(), 400);
</script>

<div class="window">
  {#if !session}<Navigation {status} {showKeys} />{/if}
  <main>
    {#if !session}{#if status.sample}<SampleBanner />{:else}<Trouble />{/if}{/if}
    <!-- Going to Today from Today keeps its search and its filter. -->
    {#key here.screen === 'dashboard' || here}
      {const { screen, ...place } = untrack(() => here)}
      {#await fileOf(screen) then { default: Screen }}
        <Screen {...place} {status} simulated={status.sample} />
      {/await}
    {/key}
  </main>
</div>

<style>
  .window {
    display: flex;
    height: 100%;
  }

  main {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
  }
</style>
