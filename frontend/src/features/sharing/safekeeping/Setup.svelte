<!-- @component The first start: a passphrase, unless the user chooses to go without. -->
<script lang="ts">
  import { safekeeping } from '../../../api';
  import { refreshStatus, showRecords } from '../../../shell/status.svelte';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import TaskProgress from '../../../ui/TaskProgress.svelte';
  import { attempt } from '../../../ui/toasts.svelte';
  import Door from './Door.svelte';
  import IncomingDialog from './IncomingDialog.svelte';
  import NewPassphrase from './NewPassphrase.svelte';
  import { settle } from './outcome.svelte';

  let passphrase = $state('');
  let declining = $state(false);
  let path = $state('');
  const submit = async () =>
    settle('Your records are encrypted.', await safekeeping.protect('', passphrase, false));
</script>

<Door
  title="Welcome to Foothold"
  text="It keeps records of children on this computer alone. Choose a passphrase, so that they stay private if the computer is lost or stolen."
  {submit}
>
  <NewPassphrase onchange={(typed) => (passphrase = typed)} />
  {#snippet actions(busy)}
    {#if busy}
      <TaskProgress label="Encrypting" />
    {:else}
      <Button look="primary" type="submit" disabled={!passphrase}>Protect my records</Button>
      <Button onclick={() => attempt(() => showRecords('sample'))}>Look around a sample first</Button>
      <Button look="quiet" onclick={() => attempt(async () => (path = await safekeeping.chooseFile()))}>
        Restore a backup…
      </Button>
      <Button look="quiet" onclick={() => (declining = true)}>Go without a passphrase…</Button>
    {/if}
  {/snippet}
</Door>

{#if path}<IncomingDialog {path} purpose="restore" onclose={() => (path = '')} />{/if}
{#if declining}
  <Dialog
    title="Go without a passphrase?"
    action="Go without"
    guarded
    submit={() => safekeeping.goWithout().then(refreshStatus)}
    onclose={() => (declining = false)}
  >
    <p>
      Anyone who gets hold of this computer or a backup will be able to read your learners’ names, answers and
      notes, and see their photos. You can set a passphrase later, in Settings.
    </p>
  </Dialog>
{/if}
