<script lang="ts">
  import { FileExclamationPoint, Lock } from '@lucide/svelte';
  import { Code } from '../api';
  import { showRecords } from '../shell/status.svelte';
  import Button from '../ui/Button.svelte';
  import Empty from '../ui/Empty.svelte';
  import { attempt } from '../ui/toasts.svelte';

  const { failure }: { failure: { code: Code; message: string } } = $props();
</script>

<main>
  <h1 class="unseen">Foothold</h1>
  <Empty
    icon={failure.code === Code.Locked ? Lock : FileExclamationPoint}
    title="The records could not be opened"
    text={failure.message}
  >
    {#if failure.code === Code.Damaged}{#await import('../features/sharing/safekeeping/rare') then { Remedy }}<Remedy
        />{/await}{/if}
    <Button
      look={failure.code === Code.Damaged ? 'quiet' : 'primary'}
      onclick={() => attempt(() => showRecords('own'))}
    >
      Try again
    </Button>
  </Empty>
</main>

<style>
  main {
    display: flex;
    height: 100%;
  }
</style>
