<!-- @component Previews and imports a table of explanations that were labelled elsewhere. -->
<script lang="ts">
  import { courses, query, misconceptions } from '../../../api';
  import Dialog from '../../../ui/Dialog.svelte';
  import Field from '../../../ui/Field.svelte';
  import TaskProgress from '../../../ui/TaskProgress.svelte';
  import { count, figure, some } from '../../../ui/text';
  import { toasts } from '../../../ui/toasts.svelte';
  import Facts from './Facts.svelte';
  import { fileName, reading } from './reading.svelte';
  import Refusal from './Refusal.svelte';

  const { path, onclose }: { path: string; onclose: () => void } = $props();
  const library = query(courses.library);
  let course = $state('');
  const preview = reading(() => misconceptions.previewImport(path, course));
  const { report, failure } = $derived(preview);

  async function submit() {
    const { added } = await misconceptions.importLabels(path, course);
    toasts.show({ text: `Suggestions will learn from ${count(added, 'more explanation')}.` });
  }
</script>

<Dialog
  title="Import {fileName(path)}"
  action={report?.added ? `Import ${count(report.added, 'explanation')}` : 'Import'}
  ready={!!report?.added}
  wide
  {submit}
  {onclose}
>
  <p class="soft">
    Explanations that are already labelled improve the suggestions. They join no learner’s record.
  </p>
  <div class="row">
    <Field label="Course">
      <select bind:value={() => course || (report?.course ?? ''), (id) => (course = id)}>
        <option value="" disabled>Choose a course</option>
        {#each library.value?.courses ?? [] as { id, name } (id)}<option value={id}>{name}</option>{/each}
      </select>
    </Field>
  </div>
  {#if report}
    <Facts
      facts={{
        Explanations: `${figure(report.added)} new, ${figure(report.alreadyPresent)} already here`,
        Labels: some(report.labels.map((name) => `“${name}”`)),
      }}
      notices={report.notices}
    />
  {:else if failure}
    <Refusal message={failure.message} again={preview.again}>
      The table needs the columns <strong>explanation</strong> and <strong>label</strong>.
    </Refusal>
  {:else}
    <TaskProgress label="Reading the file" />
  {/if}
</Dialog>
