<!-- @component The imported explanations that suggestions learn from, with a way to remove them. -->
<script lang="ts">
  import { query, misconceptions } from '../../../api';
  import Button from '../../../ui/Button.svelte';
  import { count } from '../../../ui/text';
  import { attempt, toasts } from '../../../ui/toasts.svelte';

  const imported = query(misconceptions.imported);

  async function remove(course: string) {
    await misconceptions.removeImported(course);
    toasts.show({ text: 'Removed. Import the file again to bring them back.' });
  }
</script>

{#each imported.value ?? [] as { course, name, count: n } (course)}
  <div class="row">
    <p class="soft small">Suggestions in {name} also learn from {count(n, 'imported explanation')}.</p>
    <Button
      look="quiet"
      size="small"
      aria-label="Remove the explanations imported into {name}"
      onclick={() => attempt(() => remove(course))}
    >
      Remove
    </Button>
  </div>
{/each}
