<!-- @component What is wrong with the control above. -->
<script lang="ts">
  import { CircleAlert } from '@lucide/svelte';

  const { id, text }: { id?: string; text: string } = $props();
</script>

<p {id} class="small" role="alert">
  <CircleAlert size={15} aria-hidden="true" /><span class="grow">{text}</span>
</p>

<style>
  p {
    display: flex;
    gap: var(--space-1);
    color: var(--bad);
    overflow-wrap: anywhere;
  }

  p :global(svg) {
    flex: none;
    margin-top: 0.15rem;
  }
</style>
