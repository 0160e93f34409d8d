<script lang="ts">
  import { FileSpreadsheet, FileText, FolderOpen } from '@lucide/svelte';
  import { failureOf, shell, studio } from '../../../api';
  import { Format as BankFormat } from '../../../api/go/importers';
  import type { Bank, Imported } from '../../../api/go/studio';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Field from '../../../ui/Field.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import ImportSummary from './ImportSummary.svelte';
  import { place, welcome } from './place.svelte';
  import PlaceField from './PlaceField.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const formats = [
    [
      BankFormat.Table,
      FileSpreadsheet,
      'A spreadsheet of questions',
      'Excel or CSV, with columns named Question and Answer. It can also have Topic, A, B, C, D, Hint and Explanation.',
    ],
    [
      BankFormat.Gift,
      FileText,
      'A Moodle GIFT file',
      'In Moodle’s question bank, choose Export and then GIFT format.',
    ],
    [
      BankFormat.Oatutor,
      FolderOpen,
      'OATutor content',
      'The folder that holds content-pool and skillModel.json.',
    ],
  ] as const;

  const bank = $state<Bank>({ path: '', format: BankFormat.Table, name: '' });
  let found = $state.raw<Imported>();
  let working = $state(false);
  let problem = $state('');

  async function work<T>(job: Promise<T>): Promise<T> {
    working = true;
    problem = '';
    try {
      return await job;
    } finally {
      working = false;
    }
  }

  async function read(from: Bank | Promise<Bank>) {
    try {
      const wanted = await from;
      if (!wanted.path || working) return;
      Object.assign(bank, wanted);
      found = await work(studio.previewImport(bank));
      bank.name ||= found.courses[0]?.name ?? '';
    } catch (cause) {
      found = undefined;
      problem = failureOf(cause).message;
    }
  }

  const choose = (format: Bank['format']) =>
    read(studio.chooseBank(format).then((path) => ({ path, format, name: '' })));

  function close() {
    if (working) void shell.cancelTask();
    onclose();
  }
</script>

{#snippet again()}<Button size="small" onclick={() => read(bank)}>Read it again</Button>{/snippet}

<Dialog
  title="Import a course"
  wide
  action={found && 'Import'}
  ready={!!found && !working && !!place.folder}
  submit={() => welcome(work(studio.runImport(bank, place.folder ?? '')))}
  onclose={close}
>
  {#if found}
    <ImportSummary {found}>{@render again()}</ImportSummary>
    {#if bank.format !== BankFormat.Oatutor}
      <Field label="Course name">
        <input dir="auto" autocomplete="off" bind:value={bank.name} {@attach (node) => node.focus()} />
      </Field>
    {/if}
    <PlaceField />
  {:else}
    <div class="stack tight">
      {#each formats as [format, Icon, label, hint] (format)}
        <button type="button" class="format row" onclick={() => choose(format)}>
          <Icon size={22} color="var(--accent)" aria-hidden="true" />
          <span class="grow"><strong>{label}</strong> <span class="soft small">{hint}</span></span>
        </button>
      {/each}
    </div>
  {/if}
  {#if working}<p class="soft" role="status">Converting the questions…</p>{/if}
  {#if problem}
    <Notice tone="bad" action={bank.path ? again : undefined}><span class="lines">{problem}</span></Notice>
  {/if}
</Dialog>

<style>
  .format {
    gap: var(--space-3);
    padding: var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }

  .format:hover {
    border-color: var(--accent);
    background: var(--accent-wash);
  }

  strong {
    display: block;
    font-weight: 600;
  }

  .lines {
    white-space: pre-line;
  }
</style>
