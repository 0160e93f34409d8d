<script lang="ts">
  import { Upload } from '@lucide/svelte';
  import { transfer } from '../../api';
  import Button from '../../ui/Button.svelte';
  import { attempt } from '../../ui/toasts.svelte';
  import ImportDialog from './ImportDialog.svelte';

  const { askInstructor }: { askInstructor: boolean } = $props();
  let path = $state('');
</script>

<Button icon={Upload} onclick={() => attempt(async () => (path = await transfer.chooseImport()))}>
  Import trials…
</Button>
{#if path}<ImportDialog {path} {askInstructor} onclose={() => (path = '')} />{/if}
