<!-- @component Says that the second copy is behind, or offers to carry on with the one that restored records had. -->
<script lang="ts">
  import { safekeeping } from '../../../api';
  import type { Shelf } from '../../../api/go/backup';
  import Button from '../../../ui/Button.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import { attempt, toasts } from '../../../ui/toasts.svelte';
  import { backUpNow } from './backup';

  const { shelf }: { shelf: Shelf } = $props();
  let busy = $state(false);

  function run(work: () => Promise<unknown>) {
    busy = true;
    attempt(() => work().finally(() => (busy = false)));
  }

  async function keepCopying() {
    await safekeeping.keepCopying();
    toasts.show({ text: 'The second copy is up to date.' });
  }
</script>

{#if shelf.onOffer}
  <Notice tone="warn">
    <div class="stack tight">
      <p>
        These records had a second copy in <bdi>{shelf.onOffer}</bdi>. It is not being kept up, and erasing a
        learner does not reach it. If the laptop that made it is still in use, leave it.
      </p>
      <div class="row wrap">
        <Button size="small" disabled={busy} onclick={() => run(keepCopying)}>
          Carry on with that folder
        </Button>
        <Button size="small" look="quiet" disabled={busy} onclick={() => run(safekeeping.leaveEarlierCopies)}>
          Leave it
        </Button>
      </div>
    </div>
  </Notice>
{:else if shelf.trouble.copy}
  <Notice tone="warn">
    {shelf.trouble.copy}
    {#snippet action()}
      <Button size="small" disabled={busy} onclick={() => run(backUpNow)}>Copy now</Button>
    {/snippet}
  </Notice>
{/if}
