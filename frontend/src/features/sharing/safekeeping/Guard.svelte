<!-- @component Locks the window when it is idle or on Ctrl+L, and asks for a new passphrase after the recovery code. -->
<script lang="ts">
  import type { AppStatus } from '../../../api';
  import { patience, whenIdle } from '../../../shell/idle';
  import { lock } from '../../../shell/status.svelte';
  import { withControl } from '../../../ui/control';

  const { status, inSession }: { status: AppStatus; inSession: boolean } = $props();
  const { protection, asleep, sample } = $derived(status);
  const watching = $derived(protection.protected && !asleep);
  let putOff = $state(false);

  $effect(() => {
    if (watching) return whenIdle(() => patience(protection.lockMinutes, inSession), lock);
  });
</script>

<svelte:window onkeydown={withControl('l', () => watching && !sample && lock())} />

{#if protection.recovered && !putOff && !asleep && !sample}
  {#await import('./rare') then { PassphraseDialog }}<PassphraseDialog
      {protection}
      onclose={() => (putOff = true)}
    />{/await}
{/if}
