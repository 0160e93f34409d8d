<!-- @component Whom a program is for. The value is empty for nobody. -->
<script lang="ts">
  import { people, query } from '../../../api';
  import Field from '../../../ui/Field.svelte';

  interface Props {
    value: string;
    except?: string;
    /** Whether it may be a template. */
    orTemplate?: boolean;
  }

  let { value = $bindable(), except, orTemplate = false }: Props = $props();
  const everyone = query(people.list);
  const learners = $derived(everyone.value?.filter(({ id, archived }) => id !== except && !archived) ?? []);
</script>

<Field label="Who it is for">
  <select bind:value>
    <option value="" disabled={!orTemplate}>
      {orTemplate ? 'Nobody yet: a template to copy from' : 'Choose a learner'}
    </option>
    {#each learners as { id, name } (id)}<option value={id}>{name}</option>{/each}
  </select>
</Field>
