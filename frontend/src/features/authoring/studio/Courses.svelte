<script lang="ts" module>
  export const keys = {
    'In a problem’s preview': [
      ['R', 'New values'],
      ['J K', 'Next and previous problem'],
      ['E', 'Open it in your editor'],
    ],
  };
</script>

<script lang="ts">
  import { FileInput, FilePlus, FolderPlus, HandHelping } from '@lucide/svelte';
  import { courses, query, studio, type AppStatus } from '../../../api';
  import { go } from '../../../shell/route.svelte';
  import Button from '../../../ui/Button.svelte';
  import Loaded from '../../../ui/Loaded.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import Page from '../../../ui/Page.svelte';
  import { attempt } from '../../../ui/toasts.svelte';
  import { addFolder } from '../../courses/library/folders';
  import ConceptPage from './ConceptPage.svelte';
  import CourseDetail from './CourseDetail.svelte';
  import Cuts from './Cuts.svelte';
  import Errors from './Errors.svelte';
  import ImportCourse from './ImportCourse.svelte';
  import LibraryList from './LibraryList.svelte';
  import NewCourse from './NewCourse.svelte';
  import { place } from './place.svelte';
  import { watchUsage } from './usage.svelte';

  const { status }: { status: AppStatus } = $props();
  const library = query(courses.library);
  const warnings = query(studio.warnings);
  let dialog = $state<'new' | 'import'>();
  const close = () => (dialog = undefined);

  // A course whose id has been edited is still known by its file.
  let lastPath = '';
  const current = $derived.by(() => {
    const all = library.value?.courses ?? [];
    const found =
      all.find(({ id }) => id === place.course) ??
      all.find(({ path }) => path && path === lastPath) ??
      all.find(({ path }) => path) ??
      all.find(({ problems }) => problems > 0) ??
      all[0];
    lastPath = found?.path ?? '';
    return found;
  });
  const currentId = $derived(current?.id);
  const usage = watchUsage(() => currentId);
  const ownWarnings = $derived(warnings.value?.filter(({ course }) => !course || course === currentId) ?? []);
</script>

<svelte:window onfocus={() => attempt(studio.recheck)} />

{#snippet alarms()}
  {#if status.unwatched}<Notice tone="warn">
      Edits will show only after a restart: {status.unwatched}
    </Notice>{/if}
  <Errors groups={library.value?.errors ?? []} />
  {#if current}<Cuts cuts={usage.value?.cuts ?? []} file={current.path} />{/if}
{/snippet}

{#if place.inConcept && place.concept}
  {#if currentId}<ConceptPage
      key={{ course: currentId, concept: place.concept }}
      {usage}
      warnings={ownWarnings}
      {alarms}
    />{/if}
{:else}
  <Page title="Courses" subtitle="Edit in any text editor. A save shows at once.">
    {#snippet actions()}
      <Button icon={FolderPlus} onclick={addFolder}>Add a folder</Button>
      <Button icon={FileInput} onclick={() => (dialog = 'import')}>Import</Button>
      <Button icon={HandHelping} onclick={() => go({ screen: 'editor' })}>New therapy program</Button>
      <Button look="primary" icon={FilePlus} onclick={() => (dialog = 'new')}>New course</Button>
    {/snippet}
    <Loaded query={library}>
      {#snippet children({ courses: all })}
        <div class="panes">
          <LibraryList courses={all} {current} warnings={warnings.value ?? []} />
          <div class="stack">
            {@render alarms()}
            {#if currentId}
              <CourseDetail id={currentId} {usage} warnings={ownWarnings} />
            {/if}
          </div>
        </div>
      {/snippet}
    </Loaded>
  </Page>
{/if}

{#if dialog === 'new'}<NewCourse onclose={close} />{:else if dialog}<ImportCourse onclose={close} />{/if}

<style>
  .panes {
    grid-template-columns: 15.5rem minmax(0, 1fr);
    min-height: 26rem;
  }
</style>
