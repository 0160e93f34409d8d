<!-- @component Shows a new recovery code, and then anything else that must be read. -->
<script lang="ts">
  import { Printer } from '@lucide/svelte';
  import { safekeeping } from '../../../api';
  import { refreshStatus, status } from '../../../shell/status.svelte';
  import Button from '../../../ui/Button.svelte';
  import Choice from '../../../ui/Choice.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import { attempt } from '../../../ui/toasts.svelte';
  import Door from './Door.svelte';
  import { outcome } from './outcome.svelte';

  let kept = $state(false);

  const awaited = $derived.by(() => {
    const now = status.current;
    return now?.protection.codeUnconfirmed && !now.asleep && !now.sample;
  });

  $effect(() => {
    if (awaited) attempt(async () => (outcome.recoveryCode = await safekeeping.unconfirmedCode()));
  });

  async function submit() {
    await safekeeping.confirmCode();
    await refreshStatus();
    outcome.recoveryCode = '';
    kept = false;
  }
</script>

{#if outcome.recoveryCode}
  <Door
    title="Your Foothold recovery code"
    text="It opens your records and their backups if you forget the passphrase. Nobody else can open them for you, and once you go on it is not shown again. Keep it away from this computer."
    {submit}
  >
    <p class="card padded"><code>{outcome.recoveryCode}</code></p>
    {#snippet actions()}
      <div class="stack grow">
        <Choice label="I have printed it or written it down">
          <input type="checkbox" bind:checked={kept} />
        </Choice>
        <div class="row">
          <Button look="primary" type="submit" disabled={!kept}>Go on</Button>
          <Button icon={Printer} onclick={() => attempt(safekeeping.print)}>Print…</Button>
        </div>
      </div>
    {/snippet}
  </Door>
{:else if outcome.notices.length > 0}
  <Dialog title={outcome.title} dismiss="Close" onclose={() => (outcome.notices = [])}>
    {#each outcome.notices as notice, i (i)}<Notice tone="warn">{notice}</Notice>{/each}
  </Dialog>
{/if}

<style>
  p {
    font-size: var(--text-xl);
    font-weight: 700;
    text-align: center;
    user-select: all;
  }

  @media print {
    p.card {
      background: none;
    }
  }
</style>
