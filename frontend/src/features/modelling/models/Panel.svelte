<!-- @component One question of the report, with the chart that answers it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { title, text, children }: { title: string; text: string; children: Snippet } = $props();
</script>

<section class="card padded stack" aria-label={title}>
  <div class="grow">
    <h2>{title}</h2>
    <p class="soft small">{text}</p>
  </div>
  {@render children()}
</section>
