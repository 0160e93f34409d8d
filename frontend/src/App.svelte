<script lang="ts">
  import { listenForChanges } from './api';
  import KeysDialog from './shell/KeysDialog.svelte';
  import Screens from './shell/Screens.svelte';
  import { refreshStatus, status } from './shell/status.svelte';
  import Unopened from './shell/Unopened.svelte';
  import { hotkeys } from './ui/hotkeys';
  import { attempt } from './ui/toasts.svelte';
  import Toasts from './ui/Toasts.svelte';

  let showingKeys = $state(false);
  const showKeys = () => (showingKeys = true);

  attempt(refreshStatus);
  $effect(listenForChanges);
  $effect(() => {
    document.documentElement.dataset.theme = status.dark ? 'dark' : 'light';
  });
</script>

<svelte:window onkeydown={hotkeys({ '?': showKeys })} />

{#if status.current?.failure}
  <Unopened failure={status.current.failure} />
{:else if status.current}
  <Screens status={status.current} {showKeys} />
{/if}
{#if showingKeys}<KeysDialog onclose={() => (showingKeys = false)} />{/if}
<Toasts />
