<script lang="ts" generics="K extends KeyOf<string>">
  import type { Settings } from '../../../api/go/program';
  import Setting from './Setting.svelte';
  import { getSheet, type KeyOf, type Options } from './settings';

  interface Props {
    key: K;
    label: string;
    options: Options;
    idle?: boolean;
    /** Takes a choice in place of the setting, if other settings follow from it. */
    onpick?: (value: Settings[K]) => void;
  }

  const { key, label, options, idle, onpick }: Props = $props();
  const sheet = getSheet();
  const { settings } = $derived(sheet());
  const pick = (value: Settings[K]) => (onpick ? onpick(value) : Object.assign(settings, { [key]: value }));
</script>

<Setting {key} {label} {options} {idle} hint={options.find(([value]) => value === settings[key])?.[2]}>
  <select bind:value={() => settings[key], pick}>
    {#each options as [value, text], index (index)}<option {value}>{text}</option>{/each}
  </select>
</Setting>

<style>
  select {
    width: 12.5rem;
  }
</style>
