<script lang="ts" module>
  export { rules } from '../TypedLine.svelte';
</script>

<script lang="ts">
  import type { InputProps } from '../rules';
  import TypedLine from '../TypedLine.svelte';

  let { value = $bindable(), ...line }: InputProps<string> = $props();
</script>

<TypedLine {...line} dir="auto" bind:value />
