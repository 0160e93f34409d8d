<!-- @component Chooses a preview's values, and how its learner writes numbers. -->
<script lang="ts">
  import type { Draw, Preview } from '../../../api/go/studio';
  import Dialog from '../../../ui/Dialog.svelte';
  import Field from '../../../ui/Field.svelte';
  import { notations } from '../../records/people/notations';
  import { place } from './place.svelte';

  interface Props {
    preview: Preview;
    onchoose: (values: Draw['chosen']) => Promise<void>;
    onclose: () => void;
  }

  const { preview, onchoose, onclose }: Props = $props();
  const typed: Draw['chosen'] = {};
  let locale = $state(place.locale);

  async function submit() {
    await onchoose({
      ...Object.fromEntries(preview.values.map(({ name, value }) => [name, value])),
      ...typed,
    });
    place.locale = locale;
  }
</script>

<Dialog title="Set up the preview" action="Show" {submit} {onclose}>
  {#if preview.values.length > 0}
    <div class="values">
      {#each preview.values as { name, value } (name)}
        <Field label={name}>
          <input
            autocomplete="off"
            {value}
            oninput={({ currentTarget }) => (typed[name] = currentTarget.value)}
          />
        </Field>
      {/each}
    </div>
    <p class="soft small">These values are used whether or not they could be drawn.</p>
  {/if}
  <Field label="The learner writes numbers">
    <select bind:value={locale}>
      {#each notations as [value, label] (value)}<option {value}>{label}</option>{/each}
    </select>
  </Field>
</Dialog>

<style>
  .values {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: var(--space-3);
  }
</style>
