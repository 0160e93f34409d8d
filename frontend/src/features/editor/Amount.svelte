<script lang="ts">
  import Setting from './Setting.svelte';
  import { getSheet, type KeyOf } from './settings';

  interface Props {
    key: KeyOf<number>;
    label: string;
    hint?: string;
    idle?: boolean;
    fractions?: boolean;
  }

  const { key, fractions = false, ...rest }: Props = $props();
  const sheet = getSheet();
  const { settings } = $derived(sheet());

  // What is not yet a number leaves the setting as it was, and leaving the field shows that again.
  function oninput({ currentTarget: { valueAsNumber } }: { currentTarget: HTMLInputElement }) {
    if (fractions ? Number.isFinite(valueAsNumber) : Number.isSafeInteger(valueAsNumber))
      settings[key] = valueAsNumber;
  }
</script>

<Setting {key} {...rest}>
  <input
    type="number"
    min="0"
    step={fractions ? 'any' : 1}
    value={settings[key]}
    {oninput}
    onblur={({ currentTarget }) => (currentTarget.valueAsNumber = settings[key])}
  />
</Setting>

<style>
  input {
    width: 5.5rem;
  }
</style>
