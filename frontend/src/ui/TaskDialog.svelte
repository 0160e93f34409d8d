<!-- @component A Dialog whose action takes a while. It shows the progress, and closing it cancels. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { shell } from '../api';
  import Dialog from './Dialog.svelte';
  import TaskProgress from './TaskProgress.svelte';

  const {
    doing,
    submit,
    onclose,
    ready = true,
    children,
    ...rest
  }: ComponentProps<typeof Dialog> & { doing: string } = $props();
  let running = $state(false);

  async function run() {
    running = true;
    await submit?.().finally(() => (running = false));
  }

  function close() {
    if (running) void shell.cancelTask();
    onclose();
  }
</script>

<Dialog {...rest} ready={ready && !running} submit={run} onclose={close}>
  {@render children()}
  {#if running}<TaskProgress label={doing} />{/if}
</Dialog>
