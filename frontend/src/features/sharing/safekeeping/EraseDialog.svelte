<script lang="ts">
  import { untrack } from 'svelte';
  import { safekeeping } from '../../../api';
  import Choice from '../../../ui/Choice.svelte';
  import Field from '../../../ui/Field.svelte';
  import TaskDialog from '../../../ui/TaskDialog.svelte';
  import { count, some } from '../../../ui/text';
  import { settle } from './outcome.svelte';

  const { learner, name, onclose }: { learner: string; name: string; onclose: () => void } = $props();
  const erasure = untrack(() => safekeeping.erasure(learner));
  let typed = $state('');
  let keepPrograms = $state(false);

  async function submit() {
    await erasure; // so that nothing goes that was not listed
    await settle('The learner is erased.', await safekeeping.erase(learner, keepPrograms), {
      screen: 'dashboard',
    });
  }
</script>

<TaskDialog
  title="Erase this learner for good?"
  action="Erase"
  doing="Erasing"
  ready={typed.trim().toLowerCase() === 'erase'}
  {submit}
  {onclose}
>
  {#await erasure}
    <p class="soft">Looking at what would go…</p>
  {:then { trials, asides, programs }}
    <p>
      Everything about <strong><bdi>{name}</bdi></strong>, with {count(trials, 'trial')}, goes from the
      records, their backups and the trained models. It cannot be undone.
      {#if asides > 0}{count(asides, 'damaged file')} that had been set aside will be deleted too.{/if}
    </p>
    {#if programs.length > 0}
      <Choice
        label="Keep {some(programs)} as {programs.length === 1 ? 'a template' : 'templates'}"
        hint="Otherwise their programs go too. A template keeps the targets, photos and sounds, but not the notes, and is not protected."
      >
        <input type="checkbox" bind:checked={keepPrograms} />
      </Choice>
    {/if}
  {/await}
  <p class="soft">
    Exports, reports and other laptops are not touched. To keep the record but hide it, archive it instead.
  </p>
  <Field label="Type “erase” to go ahead"><input bind:value={typed} autocomplete="off" /></Field>
</TaskDialog>
