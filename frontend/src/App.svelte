<script lang="ts">
  import { Code, listenForChanges } from './api';
  import Guard from './features/sharing/safekeeping/Guard.svelte';
  import Outcome from './features/sharing/safekeeping/Outcome.svelte';
  import { isUnread } from './features/sharing/safekeeping/outcome.svelte';
  import Unlock from './features/sharing/safekeeping/Unlock.svelte';
  import Screens from './frame/Screens.svelte';
  import { loadAll, screens } from './frame/screens';
  import Unopened from './frame/Unopened.svelte';
  import { route } from './shell/route.svelte';
  import { status } from './shell/status.svelte';
  import { hotkeys } from './ui/hotkeys';
  import Toasts from './ui/Toasts.svelte';

  let showingKeys = $state(false);
  const showKeys = () => (showingKeys = true);

  /** The web view would otherwise leave the app, with no way back, to show a dropped file or link. */
  function stayInApp(event: DragEvent) {
    if (event.dataTransfer?.types.some((type) => type === 'Files' || type === 'text/uri-list'))
      event.preventDefault();
  }

  $effect(listenForChanges);
  $effect(() => {
    document.documentElement.dataset.theme = status.dark ? 'dark' : 'light';
  });
</script>

<svelte:window
  onkeydown={hotkeys({ '?': showKeys, f1: showKeys })}
  ondragover={stayInApp}
  ondrop={stayInApp}
/>

{#if status.current}
  {const { failure, protection, sample, asleep, unnamed } = $derived(status.current)}
  {#if failure?.code === Code.Protected}
    <Unlock idle={false} />
  {:else if failure}
    <Unopened {failure} />
  {:else if protection.undecided && !sample}
    {#await import('./features/sharing/safekeeping/rare') then { Setup }}<Setup />{/await}
  {:else}
    <!-- Hidden and not removed, so that nothing half typed is lost. -->
    <div class="screens" hidden={asleep && !sample}><Screens status={status.current} {showKeys} /></div>
    <Guard status={status.current} inSession={!!screens[route.current.screen].session} />
    {#if unnamed && !sample && !asleep && !protection.codeUnconfirmed && !isUnread()}
      {#await import('./features/pages/settings/WhoIsTeaching.svelte') then { default: WhoIsTeaching }}<WhoIsTeaching
        />{/await}
    {/if}
  {/if}
  <Outcome />
  {#if asleep && !sample}<Unlock idle />{/if}
{/if}
{#if showingKeys}
  {#await Promise.all([import('./frame/KeysDialog.svelte'), loadAll()]) then [{ default: KeysDialog }, files]}
    <KeysDialog {files} onclose={() => (showingKeys = false)} />
  {/await}
{/if}
<Toasts />

<style>
  .screens {
    height: 100%;
  }

  /* Or the roster would be printed behind the recovery code. */
  @media print {
    .screens:has(~ :global(dialog)) {
      display: none;
    }
  }
</style>
