<script lang="ts">
  import { Data, Format, people, query, transfer } from '../../api';
  import Choice from '../../ui/Choice.svelte';
  import Field from '../../ui/Field.svelte';
  import Segments from '../../ui/Segments.svelte';
  import TaskDialog from '../../ui/TaskDialog.svelte';
  import { toasts } from '../../ui/toasts.svelte';

  let {
    learner = '',
    data = Data.Trials,
    onclose,
  }: { learner?: string; data?: Data; onclose: () => void } = $props();
  const everyone = query(people.list);
  let format = $state<Format>(Format.Xlsx);
  let pseudonyms = $state(false);

  const holds: Record<Data, string> = {
    [Data.Trials]: 'A row for each answer, as corrected.',
    [Data.Mastery]: 'A row for each learner and concept, as things stand today.',
    [Data.Estimates]: 'How the estimate of each concept moved, answer by answer.',
    [Data.Behaviours]: 'A row for each behaviour in each session.',
    [Data.Everything]:
      'A zip of all that is held about one learner, with notes and photos, as a family may ask for.',
  };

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

  const whole = $derived(data === Data.Everything);
  const canMask = $derived(data === Data.Trials && format !== Format.Json);

  async function submit() {
    const path = await transfer.runExport(data, format, learner, pseudonyms && canMask);
    if (path) toasts.show({ text: `Saved ${path}.` });
  }
</script>

<TaskDialog
  title="Export"
  action="Choose where to save…"
  doing="Saving"
  ready={!whole || !!learner}
  {submit}
  {onclose}
>
  <Segments
    label="What to export"
    options={[
      [Data.Trials, 'Trials'],
      [Data.Mastery, 'Mastery'],
      [Data.Estimates, 'Estimates'],
      [Data.Behaviours, 'Behaviours'],
      [Data.Everything, 'Everything'],
    ]}
    bind:value={data}
  />
  <p class="soft">{holds[data]}</p>
  <Field label="Of">
    <select bind:value={learner}>
      <option value="" disabled={whole}>{whole ? 'Choose a learner' : 'Every learner'}</option>
      {#each everyone.value ?? [] as { id, name } (id)}<option value={id}>{name}</option>{/each}
    </select>
  </Field>
  {#if !whole}
    <div class="stack tight" role="radiogroup" aria-label="Format">
      {#each formats as [value, label, hint] (value)}
        <Choice {label} {hint}><input type="radio" name="format" {value} bind:group={format} /></Choice>
      {/each}
    </div>
  {/if}
  {#if canMask}
    <Choice label="Use pseudonyms" hint="Leaves out names and all that was typed. Dates stay.">
      <input type="checkbox" bind:checked={pseudonyms} />
    </Choice>
  {/if}
  <p class="soft small">An export is not encrypted.</p>
</TaskDialog>
