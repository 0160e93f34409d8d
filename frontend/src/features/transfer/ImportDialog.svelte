<script lang="ts">
  import {
    Code,
    courses,
    DateOrder,
    failureOf,
    query,
    Repeats,
    shell,
    transfer,
    type Failure,
    type ImportOptions,
    type ImportReport,
  } from '../../api';
  import { setInstructor } from '../../shell/status.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Field from '../../ui/Field.svelte';
  import Notice from '../../ui/Notice.svelte';
  import Segments from '../../ui/Segments.svelte';
  import TaskProgress from '../../ui/TaskProgress.svelte';
  import { count } from '../../ui/text';
  import { toasts } from '../../ui/toasts.svelte';
  import InstructorField from '../settings/InstructorField.svelte';
  import ImportPreview from './ImportPreview.svelte';

  const { path, askInstructor, onclose }: { path: string; askInstructor: boolean; onclose: () => void } =
    $props();
  const library = query(courses.library);
  let course = $state('');
  let dates = $state<DateOrder>();
  let repeats = $state<Repeats>();
  let instructor = $state('');
  let importing = $state(false);
  let preview = $state.raw<{ report?: ImportReport; failure?: Failure }>();

  const options = $derived({ path, course, dates, repeats } as ImportOptions);
  const report = $derived(preview?.report);

  $effect(() => {
    const asked = options;
    const settle = (result: typeof preview) => {
      if (asked === options) preview = result;
    };
    preview = undefined;
    transfer.preview(asked).then(
      (found) => settle({ report: found }),
      (cause: unknown) => settle({ failure: failureOf(cause) }),
    );
  });

  async function submit() {
    if (askInstructor) await setInstructor(instructor);
    importing = true;
    const { added, file } = await transfer.runImport(options).finally(() => (importing = false));
    toasts.show({ text: `Imported ${count(added, 'trial')} from ${file}.` });
  }

  function close() {
    void shell.cancelTask();
    onclose();
  }
</script>

<Dialog
  title="Import {path.split(/[\\/]/).at(-1)}"
  action={report?.added ? `Import ${count(report.added, 'trial')}` : 'Import'}
  ready={!!report && report.added + report.decisions > 0 && !importing}
  wide
  {submit}
  onclose={close}
>
  <div class="row wrap loose choices">
    {#if !/\.json$/i.test(path)}
      <Field label="Course">
        <select bind:value={course}>
          <option value="">As the file has it</option>
          {#each library.value?.courses ?? [] as { id, name } (id)}<option value={id}>{name}</option>{/each}
        </select>
      </Field>
    {/if}
    {#if dates || preview?.failure?.code === Code.DateOrder}
      <Segments
        label="Dates"
        options={[
          [DateOrder.Dmy, 'Day first'],
          [DateOrder.Mdy, 'Month first'],
        ]}
        bind:value={dates}
      />
    {/if}
    {#if repeats || preview?.failure?.code === Code.Repeats}
      <Segments
        label="Equal rows"
        options={[
          [Repeats.Old, 'The same trials'],
          [Repeats.New, 'New trials'],
        ]}
        bind:value={repeats}
      />
    {/if}
  </div>

  {#if !preview || importing}
    <TaskProgress label={importing ? 'Importing' : 'Reading the file'} />
  {:else if report}
    <ImportPreview {report} />
  {:else if preview.failure}
    <Notice tone={[Code.DateOrder, Code.Repeats].includes(preview.failure.code) ? 'warn' : 'bad'}>
      {preview.failure.message}
    </Notice>
  {/if}
  {#if askInstructor && report}<InstructorField bind:value={instructor} />{/if}
</Dialog>

<style>
  .choices {
    align-items: end;
  }
</style>
