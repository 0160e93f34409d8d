<script lang="ts">
  import { Download, FlaskConical, Folder, FolderPlus } from '@lucide/svelte';
  import { shell, Theme, type AppStatus } from '../../../api';
  import { refreshStatus, setInstructor, showRecords } from '../../../shell/status.svelte';
  import Button from '../../../ui/Button.svelte';
  import Checked from '../../../ui/Checked.svelte';
  import { editable } from '../../../ui/editable.svelte';
  import Page from '../../../ui/Page.svelte';
  import Segments from '../../../ui/Segments.svelte';
  import Setting from '../../../ui/Setting.svelte';
  import { attempt, toasts } from '../../../ui/toasts.svelte';
  import { addFolder, removeFolder } from '../../courses/library/folders';
  import Safety from '../../sharing/safekeeping/Safety.svelte';
  import ExportDialog from '../../sharing/transfer/ExportDialog.svelte';
  import ImportButton from '../../sharing/transfer/ImportButton.svelte';
  import TeachingSettings from './TeachingSettings.svelte';
  import Verify from './Verify.svelte';

  const { status, tab = 'general' }: { status: AppStatus; tab?: 'general' | 'safety' } = $props();
  const view = editable(() => tab);
  const tabs = [
    ['general', 'General'],
    ['safety', 'Passphrase and backups'],
  ] as const;
  let exporting = $state(false);
  const themes = [
    [Theme.System, 'Like the system'],
    [Theme.Light, 'Light'],
    [Theme.Dark, 'Dark'],
  ] as const;

  const setTheme = (theme: Theme) => attempt(() => shell.setTheme(theme).then(refreshStatus));
  const instructor = editable(() => status.instructor);

  async function rename() {
    await setInstructor(instructor.value);
    toasts.show({ text: 'Name saved.' });
  }
</script>

<Page title="Settings" subtitle="Foothold {status.version}">
  {#snippet actions()}
    {#if !status.sample}<Segments label="View" options={tabs} bind:value={view.value} />{/if}
  {/snippet}
  <div class="card">
    {#if view.value === 'safety'}
      <Safety protection={status.protection} />
    {:else}
      <Setting title="Instructor" text="This name goes on everything recorded from now on.">
        <Checked store={rename}>
          <input
            aria-label="Instructor’s name"
            placeholder="Your name"
            dir="auto"
            bind:value={instructor.value}
          />
        </Checked>
      </Setting>

      <Setting title="Appearance" text="The colours of this window.">
        <Segments label="Theme" options={themes} value={status.theme} onchange={setTheme} />
      </Setting>

      <TeachingSettings teaching={status.teaching} />

      <Setting
        title="Course folders"
        text="Foothold reads every course in these folders, and notices when you save one."
      >
        {#each status.folders as path (path)}
          <div class="row">
            <Folder size={16} aria-hidden="true" />
            <span class="grow">{path}</span>
            <Button look="quiet" size="small" aria-label="Remove {path}" onclick={() => removeFolder(path)}>
              Remove
            </Button>
          </div>
        {/each}
        <div><Button icon={FolderPlus} onclick={addFolder}>Add a folder</Button></div>
      </Setting>

      <Setting
        title="Import and export"
        text="Bring trials in from a spreadsheet or another copy of Foothold, or take yours anywhere."
      >
        <div class="row">
          <ImportButton askInstructor={!status.instructor} />
          <Button icon={Download} onclick={() => (exporting = true)}>Export…</Button>
        </div>
      </Setting>

      <Setting title="Records" text="They are kept on this computer alone, in {status.dataDir}.">
        <Verify />
      </Setting>

      <Setting title="Sample practice" text="Simulated learners to try things on, apart from your records.">
        <div class="row">
          <Button icon={FlaskConical} onclick={() => attempt(() => showRecords('sample'))}>
            Open the sample
          </Button>
          <Button look="quiet" onclick={() => attempt(() => showRecords('fresh sample'))}>
            Wipe it and start afresh
          </Button>
        </div>
      </Setting>
    {/if}
  </div>
</Page>

{#if exporting}<ExportDialog onclose={() => (exporting = false)} />{/if}

<style>
  .card {
    max-width: 72rem;
  }

  input {
    max-width: 20rem;
  }
</style>
