<script lang="ts">
  import { people, query, safekeeping } from '../../../api';
  import Field from '../../../ui/Field.svelte';
  import TaskDialog from '../../../ui/TaskDialog.svelte';
  import { count } from '../../../ui/text';
  import { settle } from './outcome.svelte';

  const { learner, name, onclose }: { learner: string; name: string; onclose: () => void } = $props();
  const everyone = query(people.list);
  const others = $derived(everyone.value?.filter(({ id }) => id !== learner) ?? []);
  let chosen = $state<string>();
  const other = $derived(chosen ?? others.find((person) => person.name === name)?.id ?? '');

  async function submit() {
    await settle(
      'The two records are now one.',
      {},
      { screen: 'learner', learner: await safekeeping.join(learner, other) },
    );
  }
</script>

<TaskDialog
  title="Join two records of one person"
  action="Join"
  doing="Joining"
  ready={!!other}
  {submit}
  {onclose}
>
  <Field label="{name} is the same person as">
    <select bind:value={() => other, (id) => (chosen = id)}>
      <option value="" disabled>Choose a learner</option>
      {#each others as person (person.id)}
        <option value={person.id}>{person.name} ({count(person.trials, 'trial')})</option>
      {/each}
    </select>
  </Field>
  <p class="soft">
    Everything in both is kept, under the name <bdi>{name}</bdi>. A backup is made first, and restoring it is
    the only way to part them again.
  </p>
</TaskDialog>
