<script lang="ts">
  import { ShieldCheck } from '@lucide/svelte';
  import { shell, type Audit } from '../../api';
  import Button from '../../ui/Button.svelte';
  import Notice from '../../ui/Notice.svelte';
  import TaskProgress from '../../ui/TaskProgress.svelte';
  import { count } from '../../ui/text';
  import { attempt } from '../../ui/toasts.svelte';

  let running = $state(false);
  let audit = $state.raw<Audit>();

  async function verify() {
    [running, audit] = [true, undefined];
    try {
      audit = await shell.verify();
    } finally {
      running = false;
    }
  }
</script>

<div class="row">
  {#if running}
    <TaskProgress label="Checking" />
    <Button onclick={() => attempt(shell.cancelTask)}>Cancel</Button>
  {:else}
    <Button icon={ShieldCheck} onclick={() => attempt(verify)}>Check for damage</Button>
  {/if}
  <span class="soft" role="status">
    {#if audit?.problems.length === 0}No damage in {count(audit.trials, 'trial')} of {count(
        audit.learners,
        'learner',
      )}.{/if}
  </span>
</div>
{#each audit?.problems ?? [] as problem, i (i)}<Notice tone="bad">{problem}</Notice>{/each}
