<!-- @component The settings that keep the records private, and keep them at all. -->
<script lang="ts">
  import { FolderOpen, GitMerge, KeyRound, Lock, LockOpen, Save } from '@lucide/svelte';
  import { query, safekeeping } from '../../../api';
  import type { ProtectionStatus as Protection } from '../../../api/go/keys';
  import { lock, refreshStatus } from '../../../shell/status.svelte';
  import Badge from '../../../ui/Badge.svelte';
  import Button from '../../../ui/Button.svelte';
  import Checked from '../../../ui/Checked.svelte';
  import { editable } from '../../../ui/editable.svelte';
  import Setting from '../../../ui/Setting.svelte';
  import TaskProgress from '../../../ui/TaskProgress.svelte';
  import { attempt } from '../../../ui/toasts.svelte';
  import { backUpNow } from './backup';
  import IncomingDialog from './IncomingDialog.svelte';
  import PackDialog from './PackDialog.svelte';
  import PassphraseDialog from './PassphraseDialog.svelte';
  import SecondCopy from './SecondCopy.svelte';

  const { protection }: { protection: Protection } = $props();
  const shelf = query(safekeeping.shelf);
  const backups = $derived(shelf.value?.backups ?? []);
  let open = $state<'passphrase' | 'pack'>();
  let incoming = $state.raw<{ path: string; purpose: 'restore' | 'merge' }>();
  let backingUp = $state(false);
  let chosen = $state('');
  const picked = $derived((backups.find(({ path }) => path === chosen) ?? backups[0])?.path ?? '');

  const lockMinutes = editable(() => protection.lockMinutes);
  const idleTimes = [2, 5, 10, 30, 60];
  const occasions: Record<string, string> = {
    'before-merge': ' (before a merge)',
    'before-restore': ' (before a restore)',
    'before-update': ' (before an update)',
  };

  const choose = (purpose: 'restore' | 'merge') =>
    attempt(async () => {
      const path = await safekeeping.chooseFile();
      if (path) incoming = { path, purpose };
    });

  function backUp() {
    if (backingUp) return;
    backingUp = true;
    attempt(() => backUpNow().finally(() => (backingUp = false)));
  }
</script>

<Setting title="Passphrase" text="It encrypts names, answers, notes, photos, models and backups.">
  <div class="row wrap">
    {#if protection.protected}
      <Badge tone="good" icon={Lock}>Encrypted</Badge>
      <Button icon={KeyRound} onclick={() => (open = 'passphrase')}>Change the passphrase…</Button>
    {:else}
      <Badge tone="warn" icon={LockOpen}>Not encrypted</Badge>
      <Button look="primary" icon={KeyRound} onclick={() => (open = 'passphrase')}>Set a passphrase…</Button>
    {/if}
  </div>
</Setting>

{#if protection.protected}
  <Setting title="Locking" text="A session is never interrupted, unless it is left untouched for an hour.">
    <Checked store={() => safekeeping.setLockMinutes(lockMinutes.value).then(refreshStatus)}>
      <div class="row">
        <select aria-label="Lock when idle" bind:value={lockMinutes.value}>
          {#each idleTimes as minutes (minutes)}<option value={minutes}>
              After {minutes} idle minutes
            </option>{/each}
          <option value={0}>Only when I close Foothold</option>
        </select>
        <Button onclick={lock}>Lock now</Button>
      </div>
    </Checked>
  </Setting>
{/if}

<Setting
  title="Backups"
  text="Made and checked every day that you work. The last 7 are kept, then 5 weekly and 12 monthly ones."
>
  <div class="row wrap">
    {#if backups.length > 0}
      <select aria-label="Backup" bind:value={() => picked, (path) => (chosen = path)}>
        {#each backups as { path, made, occasion } (path)}<option value={path}>
            {made}{occasions[occasion]}
          </option>{/each}
      </select>
      <Button onclick={() => (incoming = { path: picked, purpose: 'restore' })}>Restore…</Button>
    {:else}
      <span class="soft">None yet.</span>
    {/if}
    <Button onclick={backUp}>Back up now</Button>
    {#if backingUp}<TaskProgress label="Backing up" />{/if}
  </div>
</Setting>

<Setting
  title="Second copy"
  text="Backups on this computer are lost with it. Choose a memory stick or a folder that is synced."
>
  <div class="row">
    {#if shelf.value?.secondFolder}
      <span class="grow">{shelf.value.secondFolder}</span>
      <Button look="quiet" size="small" onclick={() => attempt(safekeeping.dropSecondFolder)}>
        Stop copying
      </Button>
    {:else}
      <Button icon={FolderOpen} onclick={() => attempt(safekeeping.chooseSecondFolder)}>
        Choose a folder…
      </Button>
    {/if}
  </div>
  {#if shelf.value}<SecondCopy shelf={shelf.value} />{/if}
</Setting>

<Setting
  title="Another laptop"
  text="Save a file here and merge it there, then the other way, and both hold the same."
>
  <div class="row wrap">
    <Button icon={Save} onclick={() => (open = 'pack')}>Save a file…</Button>
    <Button icon={GitMerge} onclick={() => choose('merge')}>Merge a file…</Button>
    <Button look="quiet" onclick={() => choose('restore')}>Restore from a file…</Button>
  </div>
</Setting>

{#if open === 'passphrase'}<PassphraseDialog {protection} onclose={() => (open = undefined)} />{/if}
{#if open === 'pack'}<PackDialog onclose={() => (open = undefined)} />{/if}
{#if incoming}<IncomingDialog {...incoming} onclose={() => (incoming = undefined)} />{/if}
