<script lang="ts">
  import { editor, type Listing } from '../../api/editor';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Menu from '../../ui/Menu.svelte';
  import { count, some } from '../../ui/text';
  import { attempt, toasts } from '../../ui/toasts.svelte';
  import { announce, drafts } from './draft.svelte';
  import { address } from './files';
  import { kindOf } from './kinds';

  const { course, program }: { course: string; program: Listing } = $props();
  const kind = $derived(kindOf(program));
  let deleting = $state(false);

  async function runExport() {
    const folder = await editor.runExport(course, program.id);
    if (folder) toasts.show({ text: `Exported to ${folder}. Anyone with that folder can see its pictures.` });
  }

  async function remove() {
    const done = `Deleted ${program.name}.`;
    announce(done, await editor.remove(program.id));
  }

  const exporting = { label: 'Export this program with its pictures…', run: () => attempt(runExport) };
  const ownItems = [
    { label: 'Duplicate', run: () => drafts.open(editor.duplicate(course, program.id)) },
    exporting,
    { label: 'Delete…', run: () => (deleting = true) },
  ];
  const verb = $derived(program.editable ? 'Edit' : 'Duplicate');
</script>

<li class="card stack">
  <div>
    <h3 class="clip" dir="auto" title={program.name}>{program.name}</h3>
    <p class="row tight soft small">
      <kind.icon size={14} aria-hidden="true" />{kind.label} · {count(program.targets.length, kind.noun)}
    </p>
  </div>
  <p class="about grow soft small" dir="auto" title={program.description}>
    {program.description || some(program.targets, 6)}
  </p>
  <div class="row tight">
    {#each program.pictures as picture, index (index)}
      <img src={address(picture, course)} alt="" loading="lazy" draggable="false" />
    {/each}
    <span class="grow"></span>
    <Button aria-label="{verb} {program.name}" onclick={() => drafts.open(editor.open(course, program.id))}>
      {verb}
    </Button>
    <Menu look="quiet" label="More for {program.name}" items={program.editable ? ownItems : [exporting]} />
  </div>
  {#if deleting}
    <Dialog title="Delete {program.name}?" action="Delete" submit={remove} onclose={() => (deleting = false)}>
      <p>It can no longer be taught, and this cannot be undone. Learners’ trials stay in the records.</p>
    </Dialog>
  {/if}
</li>

<style>
  li {
    padding: var(--space-4);
  }

  h3 {
    line-height: 1.45;
  }

  .about {
    display: -webkit-box;
    max-height: 2lh;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  img {
    width: var(--control);
    height: var(--control);
    padding: 2px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: white;
    object-fit: contain;
  }
</style>
