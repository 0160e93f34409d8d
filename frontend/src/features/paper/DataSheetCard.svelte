<script lang="ts">
  import { Printer } from '@lucide/svelte';
  import { paper } from '../../api/paper';
  import { go } from '../../shell/route.svelte';
  import Button from '../../ui/Button.svelte';
  import { Outbox } from './outbox.svelte';
  import Outcome from './Outcome.svelte';

  const { learner }: { learner: string } = $props();
  const outbox = new Outbox();
</script>

<section class="card padded stack" aria-label="Data sheet">
  <div class="row">
    <h2 class="grow">Data sheet</h2>
    <Button look="quiet" onclick={() => go({ screen: 'sheet', learner })}>Type one in</Button>
    <Button icon={Printer} onclick={() => outbox.save(() => paper.dataSheet(learner))}>
      Print a blank one
    </Button>
  </div>
  <p class="soft small">
    For scoring a therapy session by hand, with today’s targets, prompts and behaviours.
  </p>
  <Outcome {outbox} />
</section>
