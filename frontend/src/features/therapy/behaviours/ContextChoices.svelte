<!-- @component What came before and after the latest occurrence. It is no dialog, so the keys go on counting. -->
<script lang="ts">
  import type { Occurrence } from '../../../api/go/behaviours';
  import Button from '../../../ui/Button.svelte';

  const { latest, onchange }: { latest: Occurrence; onchange: (changed: Occurrence) => void } = $props();
  const sides = $derived([
    ['antecedent', 'Before', latest.antecedents],
    ['consequence', 'After', latest.consequences],
  ] as const);
</script>

{#each sides as [side, label, choices] (side)}
  {#if choices.length > 0}
    <div class="row wrap tight small" role="group" aria-label="{label} {latest.name}">
      <p class="soft clip">{label} the last <bdi>{latest.name}</bdi></p>
      {#each choices as choice (choice)}
        {const chosen = $derived(latest[side] === choice)}
        <Button
          size="small"
          aria-pressed={chosen}
          onclick={() => onchange({ ...latest, [side]: chosen ? '' : choice })}
        >
          {chosen ? '✓ ' : ''}{choice}
        </Button>
      {/each}
    </div>
  {/if}
{/each}

<style>
  p {
    width: 100%;
  }
</style>
