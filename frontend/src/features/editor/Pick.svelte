<script lang="ts">
  import Setting from './Setting.svelte';
  import { getSheet, type KeyOf, type Options } from './settings';

  const {
    key,
    label,
    options,
    idle,
  }: { key: KeyOf<string>; label: string; options: Options; idle?: boolean } = $props();
  const sheet = getSheet();
  const { settings } = $derived(sheet());
</script>

<Setting {key} {label} {options} {idle} hint={options.find(([value]) => value === settings[key])?.[2]}>
  <select bind:value={settings[key]}>
    {#each options as [value, text], index (index)}<option {value}>{text}</option>{/each}
  </select>
</Setting>

<style>
  select {
    width: 12.5rem;
  }
</style>
