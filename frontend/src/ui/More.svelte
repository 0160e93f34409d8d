<!-- @component The end of a long list, which asks for more of it on coming into view. -->
<script lang="ts">
  import Button from './Button.svelte';
  import { figure } from './text';

  const { shown, total, onmore }: { shown: number; total: number; onmore: () => void } = $props();

  function watch(node: HTMLElement) {
    const observer = new IntersectionObserver((entries) => {
      if (entries.some((entry) => entry.isIntersecting)) onmore();
    });
    observer.observe(node);
    return () => observer.disconnect();
  }
</script>

{#if shown < total}
  {#key shown}
    <div {@attach watch}>
      <Button look="quiet" onclick={onmore}>Show more ({figure(total - shown)} left)</Button>
    </div>
  {/key}
{/if}

<style>
  div {
    padding: var(--space-2);
    text-align: center;
  }
</style>
