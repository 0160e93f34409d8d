<script lang="ts">
  import Field from '../../../ui/Field.svelte';

  let { value = $bindable() }: { value: string } = $props();
</script>

<Field label="Your name" hint="It goes on everything that you record. You are asked only once.">
  <input bind:value dir="auto" autocomplete="off" />
</Field>
