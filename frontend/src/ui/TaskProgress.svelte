<!-- @component Shows the long piece of work under way. -->
<script lang="ts">
  import { task } from '../api';
  import Meter from './Meter.svelte';

  const { label }: { label: string } = $props();
  task.percent = 0;
</script>

<div class="stack tight grow" role="progressbar" aria-label={label} aria-valuenow={task.percent}>
  <span class="soft small">{label}…</span>
  <Meter value={task.percent} />
</div>
