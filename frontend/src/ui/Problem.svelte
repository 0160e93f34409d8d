<!-- @component What is wrong with the control above. -->
<script lang="ts">
  import { CircleAlert } from '@lucide/svelte';

  const { id, text }: { id?: string; text: string } = $props();
</script>

<p {id} class="small fault" role="alert">
  <CircleAlert size={15} aria-hidden="true" /><span class="grow">{text}</span>
</p>
