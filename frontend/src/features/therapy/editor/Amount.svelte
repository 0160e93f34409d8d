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

  /** What the setting stayed at, when the last thing typed could not be read. */
  let stayed = $state<number>();
  const wanted = $derived(fractions ? 'a number' : 'a whole number');
  const problem = $derived(stayed === settings[key] ? `This takes ${wanted}, so it is still ${stayed}.` : '');

  // What is not yet a number leaves the setting as it was, and leaving the field shows that again.
  function oninput({ currentTarget: { valueAsNumber } }: { currentTarget: HTMLInputElement }) {
    const readable = fractions ? Number.isFinite(valueAsNumber) : Number.isSafeInteger(valueAsNumber);
    stayed = readable ? undefined : settings[key];
    if (readable) settings[key] = valueAsNumber;
  }
</script>

<Setting {key} {problem} {...rest}>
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
