<!-- @component One session's note, drafted from its figures. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { failureOf, notes } from '../../../api';
  import Dialog from '../../../ui/Dialog.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import NoteForm from './NoteForm.svelte';

  const { learner, session, onclose }: { learner: string; session: string; onclose: () => void } = $props();
  const page = untrack(() => notes.session(learner, session));
</script>

{#await page then { note, figures }}
  <NoteForm {learner} {note} {figures} {onclose} />
{:catch cause}
  <Dialog title="Session note" dismiss="Close" {onclose}>
    <Notice tone="bad">{failureOf(cause).message}</Notice>
  </Dialog>
{/await}
