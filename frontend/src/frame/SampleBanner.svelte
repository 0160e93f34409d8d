<script lang="ts">
  import { FlaskConical } from '@lucide/svelte';
  import { showRecords } from '../shell/status.svelte';
  import Button from '../ui/Button.svelte';
  import { attempt } from '../ui/toasts.svelte';
</script>

<div class="row small">
  <FlaskConical size={16} aria-hidden="true" />
  <span class="grow">
    <strong>Sample practice.</strong> These learners are simulated. Nothing here touches your own records.
  </span>
  <Button size="small" onclick={() => attempt(() => showRecords('own'))}>Leave the sample</Button>
</div>

<style>
  div {
    padding: var(--space-1) var(--space-6);
    background: var(--warn-wash);
  }
</style>
