<!-- @component The way back from damage: the newest good backup, or a file from elsewhere. -->
<script lang="ts">
  import { safekeeping } from '../../../api';
  import type { Backup } from '../../../api/go/backup';
  import Button from '../../../ui/Button.svelte';
  import { attempt } from '../../../ui/toasts.svelte';
  import IncomingDialog from './IncomingDialog.svelte';

  // Encrypted backups can be checked only once a passphrase has been typed for one of them.
  let secret = $state('');
  // Null where there is none, which the generated types cannot say.
  const newest: Promise<Backup | null> = $derived(safekeeping.newestGood(secret).catch(() => null));
  let path = $state('');
</script>

{#await newest then backup}
  {#if backup}<Button look="primary" onclick={() => (path = backup.path)}>
      Restore the backup of {backup.made}…
    </Button>{/if}
  <Button onclick={() => attempt(async () => (path = await safekeeping.chooseFile()))}>
    Restore from a file…
  </Button>
{/await}
{#if path}<IncomingDialog
    {path}
    purpose="restore"
    onsecret={(typed) => (secret = typed)}
    onclose={() => (path = '')}
  />{/if}
