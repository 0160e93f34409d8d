<!-- @component A button under a task. A click on it leaves the keyboard with the task. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Button from '../../../ui/Button.svelte';

  const props: ComponentProps<typeof Button> = $props();
</script>

<Button look="quiet" size="large" onmousedown={(event) => event.preventDefault()} {...props} />
