<script lang="ts">
  import { FolderOpen } from '@lucide/svelte';
  import { failureOf, shell } from '../../api';
  import { studio, type Bank, type Imported } from '../../api/studio';
  import Button from '../../ui/Button.svelte';
  import Choice from '../../ui/Choice.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Field from '../../ui/Field.svelte';
  import Notice from '../../ui/Notice.svelte';
  import ImportSummary from './ImportSummary.svelte';
  import { place, welcome } from './place.svelte';
  import PlaceField from './PlaceField.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const formats: [Bank['format'], string, string][] = [
    [
      'table',
      'A spreadsheet of questions',
      'Excel or CSV, with columns named Question and Answer. It can also have Topic, A, B, C, D, Hint and Explanation.',
    ],
    ['gift', 'A Moodle GIFT file', 'In Moodle’s question bank, choose Export and then GIFT format.'],
    ['oatutor', 'OATutor content', 'The folder that holds content-pool and skillModel.json.'],
  ];

  const bank = $state<Bank>({ path: '', format: 'table', name: '' });
  let found = $state.raw<Imported>();
  let working = $state(false);
  let problem = $state('');

  async function work<T>(job: Promise<T>): Promise<T> {
    [working, problem] = [true, ''];
    try {
      return await job;
    } finally {
      working = false;
    }
  }

  async function choose() {
    try {
      const path = await studio.chooseBank(bank.format);
      if (!path) return;
      Object.assign(bank, { path, name: '' });
      found = await work(studio.previewImport(bank));
      bank.name = found.courses[0]?.name ?? '';
    } catch (cause) {
      problem = failureOf(cause).message;
    }
  }

  function close() {
    if (working) void shell.cancelTask();
    onclose();
  }
</script>

<Dialog
  title="Import a course"
  wide
  action={found && 'Import'}
  ready={!!found && !working && !!place.folder}
  submit={() => welcome(work(studio.runImport(bank, place.folder ?? '')))}
  onclose={close}
>
  {#if found}
    <ImportSummary {found} />
    {#if bank.format !== 'oatutor'}
      <Field label="Course name"><input dir="auto" autocomplete="off" bind:value={bank.name} /></Field>
    {/if}
    <PlaceField />
  {:else}
    <fieldset class="stack tight" aria-label="What you have" disabled={working}>
      {#each formats as [format, label, hint] (format)}
        <Choice {label} {hint}>
          <input type="radio" name="format" value={format} bind:group={bank.format} />
        </Choice>
      {/each}
    </fieldset>
    <div>
      <Button look="primary" icon={FolderOpen} disabled={working} onclick={choose}>
        Choose the {bank.format === 'oatutor' ? 'folder' : 'file'}
      </Button>
    </div>
  {/if}
  {#if working}<p class="soft" role="status">Converting the questions…</p>{/if}
  {#if problem}<Notice tone="bad"><span class="lines">{problem}</span></Notice>{/if}
</Dialog>

<style>
  .lines {
    white-space: pre-line;
  }
</style>
