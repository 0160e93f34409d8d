<!-- @component Saves the records of one learner or all as one file. -->
<script lang="ts">
  import { people, query, safekeeping } from '../../../api';
  import { status } from '../../../shell/status.svelte';
  import Choice from '../../../ui/Choice.svelte';
  import { editable } from '../../../ui/editable.svelte';
  import Field from '../../../ui/Field.svelte';
  import TaskDialog from '../../../ui/TaskDialog.svelte';
  import { toasts } from '../../../ui/toasts.svelte';
  import NewPassphrase from './NewPassphrase.svelte';

  const { learner = '', onclose }: { learner?: string; onclose: () => void } = $props();
  const everyone = query(people.list);
  const isProtected = !!status.current?.protection.protected;
  const whose = editable(() => learner);
  const own = editable(() => !isProtected || !!whose.value);
  let passphrase = $state('');

  async function submit() {
    const { path } = await safekeeping.pack(whose.value, own.value ? passphrase : '');
    if (path) toasts.show({ text: `Saved ${path}.` });
  }
</script>

<TaskDialog
  title="Save the records as a file"
  action="Choose where to save…"
  doing="Saving"
  ready={!own.value || !!passphrase}
  {submit}
  {onclose}
>
  <Field label="Whose" hint="With their courses and photos. Another laptop can merge or restore it.">
    <select bind:value={whose.value}>
      <option value="">Every learner</option>
      {#each everyone.value ?? [] as { id, name } (id)}<option value={id}>{name}</option>{/each}
    </select>
  </Field>
  <div class="stack tight" role="radiogroup" aria-label="Encryption">
    <Choice
      label="With a passphrase of its own"
      hint="For a colleague. Tell them it some other way than with the file."
    >
      <input type="radio" name="encryption" value={true} bind:group={own.value} />
    </Choice>
    <Choice
      label={isProtected ? 'With my passphrase' : 'Not encrypted'}
      hint={isProtected
        ? 'For yourself. Your recovery code opens it too.'
        : 'Anyone who gets the file can read it.'}
    >
      <input type="radio" name="encryption" value={false} bind:group={own.value} />
    </Choice>
  </div>
  {#if own.value}<NewPassphrase
      label="The file’s passphrase"
      onchange={(typed) => (passphrase = typed)}
    />{/if}
</TaskDialog>
