<!-- @component What can be done with one program, wherever it is listed. -->
<script lang="ts">
  import { editor, ownCourse } from '../../../api';
  import type { Ref } from '../../../api/go/programs';
  import Dialog from '../../../ui/Dialog.svelte';
  import Menu, { type MenuItem } from '../../../ui/Menu.svelte';
  import { attempt, toasts } from '../../../ui/toasts.svelte';
  import { announce, drafts } from './draft.svelte';
  import OwnerField from './OwnerField.svelte';

  interface Props {
    label: string;
    ref: Ref;
    name: string;
    editable: boolean;
    first?: MenuItem[];
  }

  const { label, ref, name, editable, first = [] }: Props = $props();
  const own = $derived(ref.course === ownCourse);
  let asking = $state<'learner' | 'delete'>();
  let to = $state('');
  const onclose = () => (asking = undefined);

  const copy = (learner?: string) => drafts.open(() => editor.copy(ref, { learner }));

  async function runExport() {
    const folder = await editor.runExport(ref);
    if (folder) toasts.show({ text: `Exported to ${folder}. Anyone with that folder can see its pictures.` });
  }

  async function remove() {
    const done = `Deleted ${name}.`;
    announce(done, await editor.remove(ref));
  }

  const items = $derived(
    [
      ...first,
      editable && { label: 'Duplicate', run: () => copy(own ? ref.learner : undefined) },
      {
        label: ref.learner ? 'Copy to another learner…' : 'Copy to a learner…',
        run: () => (asking = 'learner'),
      },
      own && { label: 'Save as a template…', run: () => copy() },
      { label: 'Export this program with its pictures…', run: () => attempt(runExport) },
      editable && { label: 'Delete…', run: () => (asking = 'delete') },
    ].filter((item) => !!item),
  );
</script>

<Menu look="quiet" {label} {items} />

{#if asking === 'learner'}
  <Dialog title="Copy {name}" action="Copy" ready={!!to} submit={() => Promise.resolve(copy(to))} {onclose}>
    <OwnerField bind:value={to} except={ref.learner} />
    <p class="soft">
      The copy opens for you to check, with its photos and sounds{own ? ' but without its notes' : ''}.
    </p>
  </Dialog>
{:else if asking === 'delete'}
  <Dialog title="Delete {name}?" action="Delete" submit={remove} {onclose}>
    <p>
      {own
        ? 'It can no longer be taught, and this cannot be undone. Its trials stay in the record.'
        : 'This cannot be undone. Programs that were copied from it stay.'}
    </p>
  </Dialog>
{/if}
