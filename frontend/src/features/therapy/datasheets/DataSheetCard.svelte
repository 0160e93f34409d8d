<script lang="ts">
  import { Printer } from '@lucide/svelte';
  import { paper } from '../../../api';
  import type { Program as SheetProgram } from '../../../api/go/datasheets';
  import { go } from '../../../shell/route.svelte';
  import Button from '../../../ui/Button.svelte';
  import { attempt } from '../../../ui/toasts.svelte';
  import { Outbox } from '../../records/printing/outbox.svelte';
  import Outcome from '../../records/printing/Outcome.svelte';
  import DataSheetDialog from './DataSheetDialog.svelte';

  const { learner }: { learner: string } = $props();
  const outbox = new Outbox();
  let offered = $state.raw<SheetProgram[]>();

  const print = (programs: string[]) => outbox.save(() => paper.dataSheet(learner, programs));

  async function choose() {
    const programs = await paper.sheetPrograms(learner);
    if (programs.length > 0) offered = programs;
    else await print([]);
  }
</script>

<section class="card padded stack" aria-label="Data sheet">
  <div class="row">
    <h2 class="grow">Data sheet</h2>
    <Button look="quiet" onclick={() => go({ screen: 'sheet', learner })}>Enter a paper sheet</Button>
    <Button icon={Printer} onclick={() => attempt(choose)}>Print a blank one</Button>
  </div>
  <p class="soft small">
    For scoring a therapy session by hand, with today’s targets, prompts and behaviours.
  </p>
  <Outcome {outbox} />
</section>

{#if offered}<DataSheetDialog programs={offered} {print} onclose={() => (offered = undefined)} />{/if}
