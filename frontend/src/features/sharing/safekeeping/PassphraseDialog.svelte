<script lang="ts">
  import { untrack } from 'svelte';
  import { safekeeping } from '../../../api';
  import type { ProtectionStatus as Protection } from '../../../api/go/keys';
  import Choice from '../../../ui/Choice.svelte';
  import Field from '../../../ui/Field.svelte';
  import TaskDialog from '../../../ui/TaskDialog.svelte';
  import NewPassphrase from './NewPassphrase.svelte';
  import { settle } from './outcome.svelte';

  const { protection, onclose }: { protection: Protection; onclose: () => void } = $props();
  const { protected: changing, recovered } = untrack(() => protection);
  let present = $state('');
  let passphrase = $state('');
  let newCode = $state(false);

  const submit = async () =>
    settle(
      changing ? 'The passphrase is changed.' : 'Your records are encrypted.',
      await safekeeping.protect(present, passphrase, newCode),
    );
</script>

<TaskDialog
  title={changing ? 'Choose a new passphrase' : 'Set a passphrase'}
  action={changing ? 'Change it' : 'Protect my records'}
  doing="Encrypting"
  ready={!!passphrase}
  {submit}
  {onclose}
>
  <p class="soft">
    This encrypts the records and Foothold’s own backups afresh. Files that you saved elsewhere stay as they
    are.
  </p>
  {#if changing && !recovered}
    <Field label="Present passphrase">
      <input type="password" bind:value={present} autocomplete="off" />
    </Field>
  {/if}
  <NewPassphrase label="New passphrase" onchange={(typed) => (passphrase = typed)} />
  {#if changing}
    <Choice label="Replace the recovery code too" hint="If it is lost, or someone else has seen it.">
      <input type="checkbox" bind:checked={newCode} />
    </Choice>
  {/if}
</TaskDialog>
