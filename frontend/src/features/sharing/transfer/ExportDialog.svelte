<script lang="ts">
  import { Data, Format, people, query, transfer } from '../../../api';
  import Choice from '../../../ui/Choice.svelte';
  import { editable } from '../../../ui/editable.svelte';
  import Field from '../../../ui/Field.svelte';
  import TaskDialog from '../../../ui/TaskDialog.svelte';
  import { toasts } from '../../../ui/toasts.svelte';

  const props: { learner?: string; data?: Data; onclose: () => void } = $props();
  const whose = editable(() => props.learner ?? '');
  const what = editable(() => props.data ?? Data.Trials);
  const data = $derived(what.value);
  const everyone = query(people.list);
  let format = $state<Format>(Format.Xlsx);
  let pseudonyms = $state(false);

  const kinds = [
    [Data.Trials, 'Trials', 'A row for each answer, as corrected.'],
    [Data.Mastery, 'Mastery', 'Where each learner stands on each concept today.'],
    [Data.Estimates, 'Estimates', 'How each estimate moved, answer by answer.'],
    [Data.Behaviours, 'Behaviours', 'A row for each behaviour in each session.'],
    [
      Data.Everything,
      'Everything',
      'A zip of all that is held about one learner, with notes and photos, as a family may ask for.',
    ],
  ] as const;

  const formats = $derived([
    [Format.Xlsx, 'Excel workbook', 'Opens in any spreadsheet program.'],
    [Format.Csv, 'CSV', 'Plain text, for statistics software.'],
    [
      Format.Json,
      'JSON',
      data === Data.Trials ? 'The whole record, for another copy of Foothold.' : 'For programs.',
    ],
  ] as const);

  const whole = $derived(data === Data.Everything);
  const canMask = $derived(data === Data.Trials && format !== Format.Json);

  async function submit() {
    const path = await transfer.runExport(data, format, whose.value, pseudonyms && canMask);
    if (path) toasts.show({ text: `Saved ${path}.` });
  }
</script>

<TaskDialog
  title="Export"
  action="Choose where to save…"
  doing="Saving"
  ready={!whole || !!whose.value}
  wide
  {submit}
  onclose={props.onclose}
>
  <div class="columns">
    <div class="stack tight" role="radiogroup" aria-label="What to export">
      <strong aria-hidden="true">What</strong>
      {#each kinds as [value, label, hint] (value)}
        <Choice {label} {hint}><input type="radio" name="data" {value} bind:group={what.value} /></Choice>
      {/each}
    </div>
    <div class="stack">
      <Field label="Of">
        <select bind:value={whose.value}>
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
    </div>
  </div>
  <p class="soft small">
    An export is not encrypted{pseudonyms && canMask ? '' : ', and it names the learners'}.
  </p>
</TaskDialog>

<style>
  .columns {
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-5);
  }
</style>
