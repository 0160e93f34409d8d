<script lang="ts">
  import { RotateCcwClock, Upload } from '@lucide/svelte';
  import { transfer } from '../../../api';
  import Button from '../../../ui/Button.svelte';
  import { attempt } from '../../../ui/toasts.svelte';
  import ImportDialog from './ImportDialog.svelte';
  import PastImports from './PastImports.svelte';

  const { askInstructor }: { askInstructor: boolean } = $props();
  let path = $state('');
  let listing = $state(false);
</script>

<Button icon={Upload} onclick={() => attempt(async () => (path = await transfer.chooseImport()))}>
  Import trials…
</Button>
<Button icon={RotateCcwClock} onclick={() => (listing = true)}>Past imports…</Button>
{#if listing}<PastImports onclose={() => (listing = false)} />{/if}
{#if path}<ImportDialog {path} {askInstructor} onclose={() => (path = '')} />{/if}
