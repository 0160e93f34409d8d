<script lang="ts">
  import { FlaskConical, UserPlus } from '@lucide/svelte';
  import { go } from '../../../shell/route.svelte';
  import { showRecords } from '../../../shell/status.svelte';
  import Logo from '../../../ui/Logo.svelte';
  import { attempt } from '../../../ui/toasts.svelte';

  const { onadd }: { onadd: () => void } = $props();
</script>

<div class="welcome stack loose">
  <Logo size={56} />
  <div class="stack">
    <h1>Know what each learner can do on their own</h1>
    <p class="lead soft">
      Foothold keeps every answer, works out what is mastered, and shows what to teach next. It needs no
      account, and nothing leaves this computer.
    </p>
  </div>
  <div class="ways halves">
    <button type="button" class="card stack first" onclick={onadd}>
      <UserPlus size={26} aria-hidden="true" />
      <strong>Add a learner</strong>
      <span>Give a name, pick a course, and start teaching.</span>
    </button>
    <button type="button" class="card stack" onclick={() => attempt(() => showRecords('sample'))}>
      <FlaskConical size={26} aria-hidden="true" />
      <strong>Look around a sample</strong>
      <span>Simulated learners, kept apart from your records.</span>
    </button>
  </div>
  <p class="soft">
    Have trials in a spreadsheet?
    <button type="button" class="link" onclick={() => go({ screen: 'settings' })}>
      Import them in Settings.
    </button>
  </p>
</div>

<style>
  .welcome {
    width: min(42rem, 100%);
    margin: auto;
    padding: var(--space-5);
  }

  .lead {
    font-size: var(--text-lg);
  }

  .ways {
    gap: var(--space-4);
  }

  .card {
    align-items: start;
    gap: var(--space-2);
    padding: var(--space-5);
  }

  .card:hover {
    border-color: var(--accent);
    box-shadow: var(--shadow);
  }

  .first {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
  }

  strong {
    font-size: var(--text-lg);
  }

  .link {
    color: var(--accent);
  }
</style>
