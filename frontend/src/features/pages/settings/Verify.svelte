<script lang="ts">
  import { ShieldCheck } from '@lucide/svelte';
  import { shell, type Audit } from '../../../api';
  import Button from '../../../ui/Button.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import TaskProgress from '../../../ui/TaskProgress.svelte';
  import { count } from '../../../ui/text';
  import { attempt } from '../../../ui/toasts.svelte';

  let running = $state(false);
  let audit = $state.raw<Audit>();

  async function verify() {
    running = true;
    audit = undefined;
    try {
      audit = await shell.verify();
    } finally {
      running = false;
    }
  }
</script>

<div class="row">
  <Button
    icon={running ? undefined : ShieldCheck}
    onclick={() => attempt(running ? shell.cancelTask : verify)}
  >
    {running ? 'Cancel' : 'Check for damage'}
  </Button>
  {#if running}<TaskProgress label="Checking" />{/if}
  <span class="soft" role="status">
    {#if audit?.problems.length === 0}No damage in {count(audit.trials, 'trial')} of {count(
        audit.learners,
        'learner',
      )}.{/if}
  </span>
</div>
{#each audit?.problems ?? [] as problem, i (i)}<Notice tone="bad">{problem}</Notice>{/each}
