<!-- @component A passphrase typed twice. It reports nothing until the two agree. -->
<script lang="ts">
  import Field from '../../../ui/Field.svelte';

  const { label = 'Passphrase', onchange }: { label?: string; onchange: (passphrase: string) => void } =
    $props();
  let first = $state('');
  let second = $state('');
  $effect(() => onchange(first === second ? first : ''));
</script>

<Field
  {label}
  hint="At least 8 characters. Three or four unrelated words are easy to remember and hard to guess."
>
  <input type="password" bind:value={first} autocomplete="new-password" />
</Field>
<Field label="The same again" hint={first.startsWith(second) ? '' : 'The two differ.'}>
  <input type="password" bind:value={second} autocomplete="new-password" />
</Field>
