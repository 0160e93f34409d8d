<script lang="ts">
  import { Data, Format, people, query, shell, transfer } from '../../api';
  import Choice from '../../ui/Choice.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Field from '../../ui/Field.svelte';
  import Segments from '../../ui/Segments.svelte';
  import TaskProgress from '../../ui/TaskProgress.svelte';
  import { toasts } from '../../ui/toasts.svelte';

  let {
    learner = '',
    data = Data.Trials,
    onclose,
  }: { learner?: string; data?: Data; onclose: () => void } = $props();
  const everyone = query(people.list);
  let format = $state<Format>(Format.Xlsx);
  let saving = $state(false);

  const formats = $derived([
    [Format.Xlsx, 'Excel workbook', 'Opens in any spreadsheet program.'],
    [Format.Csv, 'CSV', 'Plain text, for statistics software.'],
    [
      Format.Json,
      'JSON',
      data === Data.Trials
        ? 'The whole record, overrides included, for another copy of Foothold.'
        : 'For programs.',
    ],
  ] as const);

  async function submit() {
    saving = true;
    const path = await transfer.runExport(data, format, learner).finally(() => (saving = false));
    if (path) toasts.show({ text: `Saved ${path}.` });
  }

  function close() {
    void shell.cancelTask();
    onclose();
  }
</script>

<Dialog title="Export" action="Choose where to save…" ready={!saving} {submit} onclose={close}>
  <Segments
    label="What to export"
    options={[
      [Data.Trials, 'Trials'],
      [Data.Estimates, 'Estimates'],
      [Data.Behaviours, 'Behaviours'],
    ]}
    bind:value={data}
  />
  <Field label="Of">
    <select bind:value={learner}>
      <option value="">Every learner</option>
      {#each everyone.value ?? [] as { id, name } (id)}<option value={id}>{name}</option>{/each}
    </select>
  </Field>
  <div class="stack tight" role="radiogroup" aria-label="Format">
    {#each formats as [value, label, hint] (value)}
      <Choice {label} {hint}><input type="radio" name="format" {value} bind:group={format} /></Choice>
    {/each}
  </div>
  {#if saving}<TaskProgress label="Saving" />{/if}
</Dialog>
