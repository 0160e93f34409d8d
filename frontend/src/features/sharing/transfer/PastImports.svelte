<!-- @component The tables that have been imported. Each can be given another course, undone and restored. -->
<script lang="ts">
  import { courses, failureOf, query, transfer } from '../../../api';
  import Badge from '../../../ui/Badge.svelte';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Loaded from '../../../ui/Loaded.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import { count, dayName, some } from '../../../ui/text';

  const { onclose }: { onclose: () => void } = $props();
  const imports = query(transfer.imports);
  const library = query(courses.library);
  let refusal = $state<{ id: string; message: string }>();

  async function change(id: string, write: Promise<unknown>) {
    refusal = undefined;
    await write.catch((cause: unknown) => (refusal = { id, message: failureOf(cause).message }));
  }

  function setCourse(id: string, select: HTMLSelectElement) {
    void change(id, transfer.setImportCourse(id, select.value)).then(() => (select.value = ''));
  }
</script>

<Dialog title="Past imports" dismiss="Close" wide {onclose}>
  {#if !imports.value && !imports.failure}<p class="soft">Reading the records…</p>{/if}
  <Loaded query={imports}>
    {#snippet children(list)}
      {#if list.length === 0}
        <p class="soft">No table has been imported.</p>
      {:else}
        <ul role="list" class="stack">
          {#each list as { id, file, day, trials, learners, courses, first_day, last_day, undone } (id)}
            <li class="stack tight">
              <div class="row wrap">
                <div class="grow about">
                  <div class="row">
                    <strong><bdi>{file}</bdi></strong>
                    {#if undone}<Badge>Undone</Badge>{/if}
                  </div>
                  <p class="small">
                    {count(trials, 'trial')} of {some(learners)}, under {some(courses)}
                  </p>
                  <p class="soft small">
                    {first_day ? [...new Set([first_day, last_day])].map(dayName).join(' to ') : 'Undated'} · imported
                    {dayName(day)}
                  </p>
                </div>
                {#if !undone}
                  <select
                    aria-label="Another course for {file}"
                    onchange={(event) => setCourse(id, event.currentTarget)}
                  >
                    <option value="">Another course…</option>
                    {#each library.value?.courses ?? [] as course (course.id)}
                      <option value={course.id}>{course.name}</option>
                    {/each}
                  </select>
                {/if}
                <Button
                  aria-label="{undone ? 'Restore' : 'Undo'} {file}"
                  onclick={() => change(id, (undone ? transfer.restoreImport : transfer.undoImport)(id))}
                >
                  {undone ? 'Restore' : 'Undo'}
                </Button>
              </div>
              {#if refusal?.id === id}<Notice tone="bad">{refusal.message}</Notice>{/if}
            </li>
          {/each}
        </ul>
      {/if}
    {/snippet}
  </Loaded>
</Dialog>

<style>
  .about {
    flex-basis: 14rem;
    overflow-wrap: anywhere;
  }

  select {
    width: 11rem;
  }
</style>
