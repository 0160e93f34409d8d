<script lang="ts">
  import { studio } from '../../../api';
  import Dialog from '../../../ui/Dialog.svelte';
  import Field from '../../../ui/Field.svelte';
  import { place, welcome } from './place.svelte';
  import PlaceField from './PlaceField.svelte';

  const { onclose }: { onclose: () => void } = $props();
  let name = $state('');
</script>

<Dialog
  title="New course"
  action="Create"
  ready={name.trim() !== '' && !!place.folder}
  submit={() => welcome(studio.create(name, place.folder ?? ''))}
  {onclose}
>
  <Field label="Course name" hint="It starts as a small working example, with notes on what each part does.">
    <input dir="auto" autocomplete="off" bind:value={name} />
  </Field>
  <PlaceField />
</Dialog>
