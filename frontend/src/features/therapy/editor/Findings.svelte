<!-- @component What is wrong with the field above. -->
<script lang="ts">
  import { CircleAlert, TriangleAlert } from '@lucide/svelte';
  import { Severity } from '../../../api';
  import type { Finding as FieldFinding } from '../../../api/go/programs';

  const { findings }: { findings: FieldFinding[] } = $props();
</script>

{#each findings as { severity, message }, index (index)}
  {const Icon = $derived(severity === Severity.Error ? CircleAlert : TriangleAlert)}
  <p class="small fault" role="status" data-finding={severity}>
    <Icon size={15} aria-hidden="true" /><span class="grow">{message}</span>
  </p>
{/each}

<style>
  p:not([data-finding='error']) {
    color: var(--warn);
  }
</style>
