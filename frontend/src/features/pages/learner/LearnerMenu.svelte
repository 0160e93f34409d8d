<script lang="ts">
  import { ownCourse, people, type Card, type CourseMap } from '../../../api';
  import { go } from '../../../shell/route.svelte';
  import { status } from '../../../shell/status.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Field from '../../../ui/Field.svelte';
  import Menu from '../../../ui/Menu.svelte';
  import { attempt } from '../../../ui/toasts.svelte';
  import EraseDialog from '../../sharing/safekeeping/EraseDialog.svelte';
  import JoinDialog from '../../sharing/safekeeping/JoinDialog.svelte';
  import PackDialog from '../../sharing/safekeeping/PackDialog.svelte';
  import ExportDialog from '../../sharing/transfer/ExportDialog.svelte';
  import LocaleDialog from './LocaleDialog.svelte';

  const { card, map, onenrol }: { card: Card; map: CourseMap | undefined; onenrol: () => void } = $props();
  let exporting = $state(false);
  let localising = $state(false);
  let keeping = $state<'pack' | 'join' | 'erase'>();
  const own = !status.current?.sample;
  const onclose = () => (keeping = undefined);
  let newName = $state<string>();

  function leave({ course, name }: CourseMap) {
    const { id } = card;
    attempt(() => people.leave(id, course), {
      text: `Left ${name}. The trials are kept.`,
      undo: () => people.enrol(id, [course]),
    });
  }

  function archive() {
    const { id, name } = card;
    attempt(() => people.archive(id, true).then(() => go({ screen: 'dashboard' })), {
      text: `Archived ${name}.`,
      undo: () => people.archive(id, false),
    });
  }

  const items = $derived(
    [
      { label: 'Rename…', run: () => (newName = card.name) },
      { label: 'How they write numbers…', run: () => (localising = true) },
      { label: 'Enrol in a course…', run: onenrol },
      map && map.course !== ownCourse && { label: `Leave ${map.name}`, run: () => leave(map) },
      { label: 'Score school work…', run: () => go({ screen: 'school', learner: card.id }) },
      { label: 'Enter a paper sheet…', run: () => go({ screen: 'sheet', learner: card.id }) },
      { label: 'Export…', run: () => (exporting = true) },
      own && { label: 'Send to another laptop…', run: () => (keeping = 'pack') },
      own && { label: 'Join with another record…', run: () => (keeping = 'join') },
      !card.archived && { label: 'Archive', run: archive },
      own && { label: 'Erase…', run: () => (keeping = 'erase') },
    ].filter((item) => !!item),
  );
</script>

<Menu label="More for this learner" {items} />

{#if keeping === 'pack'}<PackDialog learner={card.id} {onclose} />{/if}
{#if keeping === 'join'}<JoinDialog learner={card.id} name={card.name} {onclose} />{/if}
{#if keeping === 'erase'}<EraseDialog learner={card.id} name={card.name} {onclose} />{/if}
{#if localising}<LocaleDialog {card} onclose={() => (localising = false)} />{/if}
{#if exporting}<ExportDialog learner={card.id} onclose={() => (exporting = false)} />{/if}
{#if newName !== undefined}
  <Dialog
    title="Rename"
    action="Rename"
    submit={() => people.rename(card.id, newName ?? '')}
    onclose={() => (newName = undefined)}
  >
    <Field label="Learner’s name"><input bind:value={newName} dir="auto" autocomplete="off" /></Field>
  </Dialog>
{/if}
