<script lang="ts">
  import { CircleAlert, Pencil, TriangleAlert } from '@lucide/svelte';
  import { Severity, type Finding } from '../../../api';
  import Button from '../../../ui/Button.svelte';
  import { editable } from '../../../ui/editable.svelte';
  import Excerpt from './Excerpt.svelte';
  import { edit } from './place.svelte';

  const { finding, unfolded = false }: { finding: Finding; unfolded?: boolean } = $props();
  const { severity, file, line, message } = $derived(finding);
  const nearEnd = $derived(file.split(/[\\/]/).slice(-2).join('/'));
  const showing = editable(() => unfolded);
</script>

<li class="stack tight small">
  <div class="row">
    {#if severity === Severity.Error}
      <CircleAlert size={16} color="var(--bad)" role="img" aria-label="Error" />
    {:else}
      <TriangleAlert size={16} color="var(--warn)" role="img" aria-label="Warning" />
    {/if}
    <span class="grow">
      <strong title={file}>{nearEnd}{line > 0 ? `, line ${line}` : ''}:</strong>
      {message}
    </span>
    {#if line > 0}
      <Button
        look="quiet"
        size="small"
        aria-expanded={showing.value}
        onclick={() => (showing.value = !showing.value)}
      >
        {showing.value ? 'Hide' : 'Show'}<span class="unseen"> line {line}</span>
      </Button>
      <Button size="small" icon={Pencil} aria-label="Open at line {line}" onclick={() => edit(file, line)}>
        Open
      </Button>
    {/if}
  </div>
  {#if showing.value && line > 0}<Excerpt {file} {line} />{/if}
</li>
