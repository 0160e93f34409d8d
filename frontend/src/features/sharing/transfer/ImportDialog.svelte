<script lang="ts">
  import { untrack } from 'svelte';
  import {
    Code,
    courses,
    DateOrder,
    query,
    Repeats,
    shell,
    transfer,
    type ImportOptions,
    type ImportReport,
  } from '../../../api';
  import { setInstructor } from '../../../shell/status.svelte';
  import Choice from '../../../ui/Choice.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Field from '../../../ui/Field.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import Segments from '../../../ui/Segments.svelte';
  import TaskProgress from '../../../ui/TaskProgress.svelte';
  import { count } from '../../../ui/text';
  import { toasts } from '../../../ui/toasts.svelte';
  import InstructorField from '../../records/people/InstructorField.svelte';
  import ImportPreview from './ImportPreview.svelte';
  import { fileName, reading } from './reading.svelte';
  import Refusal from './Refusal.svelte';

  const { path, askInstructor, onclose }: { path: string; askInstructor: boolean; onclose: () => void } =
    $props();
  const library = query(courses.library);
  const sheets = query(() => transfer.sheets(path));
  let course = $state('');
  let sheet = $state('');
  let dates = $state<DateOrder>();
  let repeats = $state<Repeats>();
  let include = $state<string[]>([]);
  // Whoever is ticked is no longer reported as left out, and must stay here to be unticked.
  let erased = $state.raw<ImportReport['erased']>([]);
  let instructor = $state('');
  let importing = $state(false);

  const options = $derived({ path, course, sheet, dates, repeats, include: [...include] } as ImportOptions);
  const preview = reading(() => transfer.preview(options));
  const { report, failure } = $derived(preview);
  const changing = $derived(report ? report.added + report.reread : 0);
  const isLog = $derived(/\.json$/i.test(path));
  const questions: (Code | undefined)[] = [Code.DateOrder, Code.Repeats, Code.Sheet];

  $effect(() => {
    const found = report?.erased;
    untrack(() => {
      if (found && include.length === 0) erased = found;
    });
  });

  async function submit() {
    if (askInstructor) await setInstructor(instructor);
    importing = true;
    const { added, reread, file } = await transfer.runImport(options).finally(() => (importing = false));
    toasts.show({ text: `Imported ${count(added + reread, 'trial')} from ${file}.` });
  }

  function close() {
    void shell.cancelTask();
    onclose();
  }
</script>

<Dialog
  title="Import {fileName(path)}"
  action={changing ? `Import ${count(changing, 'trial')}` : 'Import'}
  ready={!!report && changing + report.decisions > 0 && !importing}
  wide
  {submit}
  onclose={close}
>
  {#if !isLog}
    <div class="row wrap loose choices">
      <Field label="Course">
        <select bind:value={course} disabled={importing}>
          <option value="">As the file has it</option>
          {#each library.value?.courses ?? [] as { id, name } (id)}<option value={id}>{name}</option>{/each}
        </select>
      </Field>
      {#if sheets.value && sheets.value.length > 1}
        <Field label="Sheet">
          <select bind:value={sheet} disabled={importing}>
            <option value="">Every sheet of trials</option>
            {#each sheets.value as name, i (i)}<option value={name}>{name}</option>{/each}
          </select>
        </Field>
      {/if}
      {#if dates || failure?.code === Code.DateOrder}
        <fieldset class="stack tight" disabled={importing}>
          <strong aria-hidden="true">Dates</strong>
          <Segments
            label="Dates"
            options={[
              [DateOrder.Dmy, 'Day first'],
              [DateOrder.Mdy, 'Month first'],
            ]}
            bind:value={dates}
          />
        </fieldset>
      {/if}
      {#if repeats || report?.alike || failure?.code === Code.Repeats}
        <fieldset class="stack tight" disabled={importing}>
          <strong aria-hidden="true">Equal rows</strong>
          <Segments
            label="Equal rows"
            options={[
              [Repeats.Old, 'The same trials'],
              [Repeats.New, 'New trials'],
            ]}
            bind:value={repeats}
          />
        </fieldset>
      {/if}
    </div>
  {/if}

  {#if erased.length > 0}
    <fieldset class="stack tight" disabled={importing}>
      {#each erased as { name, choice } (choice)}
        <Choice
          label="Import {name} too"
          hint="A learner of this name was erased on this computer, so they are left out unless you tick this."
        >
          <input type="checkbox" value={choice} bind:group={include} />
        </Choice>
      {/each}
    </fieldset>
  {/if}

  {#if askInstructor}<InstructorField bind:value={instructor} />{/if}

  {#if report && !importing}
    <ImportPreview {report} />
  {:else if !failure}
    <TaskProgress label={importing ? 'Importing' : 'Reading the file'} />
  {:else if questions.includes(failure.code)}
    <Notice tone="warn">{failure.message}</Notice>
  {:else}
    <Refusal message={failure.message} again={preview.again}>
      {#if !isLog}
        A table has a row for each trial, under the columns <strong>learner</strong>, <strong>concept</strong>
        and
        <strong>outcome</strong>, and perhaps <strong>date</strong> and <strong>prompt</strong>.
      {/if}
    </Refusal>
  {/if}
</Dialog>

<style>
  .choices {
    align-items: end;
  }
</style>
