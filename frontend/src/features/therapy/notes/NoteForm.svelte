<!-- @component Writes and signs a note, or amends one that is signed. Closing it keeps what was typed. -->
<script lang="ts" module>
  import { guardUnsaved } from '../../../ui/unsaved.svelte';

  // Text that is not in the record yet, by note.
  const unsigned = $state<Record<string, string>>({});
  guardUnsaved('A note', () => Object.values(unsigned).some(Boolean));
</script>

<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { newToken, notes } from '../../../api';
  import type { Note } from '../../../api/go/notes';
  import { beforeLocking, status } from '../../../shell/status.svelte';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Field from '../../../ui/Field.svelte';
  import { dayName } from '../../../ui/text';
  import { attempt } from '../../../ui/toasts.svelte';
  import Signatures from './Signatures.svelte';

  interface Props {
    learner: string;
    /** With none, a new note on the learner. */
    note?: Note;
    figures?: string;
    onclose: () => void;
  }

  const props: Props = $props();
  const { learner, note, figures = '' } = untrack(() => ({ ...props }));
  const { id = '', session = '', draft = '' } = note ?? {};
  const amending = !!note?.signed.length;
  const token = newToken();
  const slot = id || token;
  const autosaveMs = 20_000;

  let kept = draft || (figures && !amending ? `${figures}\n\n` : '');
  let text = $state(untrack(() => unsigned[slot]) || kept);
  let by = $state(status.current?.instructor ?? '');
  const writing = () => ({ id, session, token, text, by, amending });

  function type(typed: string) {
    text = typed;
    unsigned[slot] = typed;
  }

  // Text that could not be stored, as while the window is locked, is tried again.
  function keep() {
    if (status.current?.asleep && !status.current.sample) return;
    const typed = writing();
    attempt(async () => {
      if (typed.text !== kept) await notes.keep(learner, typed);
      kept = typed.text;
      if (unsigned[slot] === kept) unsigned[slot] = '';
    });
  }

  async function submit() {
    await (amending ? notes.amend : notes.sign)(learner, writing());
    kept = text;
    unsigned[slot] = '';
  }

  const startAtEnd = (area: HTMLTextAreaElement) =>
    void tick().then(() => {
      area.selectionStart = area.value.length;
      area.scrollTop = area.scrollHeight;
    });

  function onclose() {
    keep();
    props.onclose();
  }

  $effect(() => beforeLocking(keep));
  $effect(() => {
    const saving = setInterval(keep, autosaveMs);
    return () => clearInterval(saving);
  });
</script>

<Dialog
  title={note && session ? `Session note, ${dayName(note.day)}` : 'Note'}
  action={amending ? 'Sign the amendment' : 'Sign'}
  dismiss="Finish later"
  ready={!!text.trim()}
  wide
  keeps
  {submit}
  {onclose}
>
  {#if note}<Signatures {note} />{/if}
  <Field label={amending ? 'Amendment' : 'Note'}>
    <textarea rows={amending ? 4 : 13} bind:value={() => text, type} dir="auto" {@attach startAtEnd}
    ></textarea>
  </Field>
  <div class="row loose">
    <label class="row">
      <strong>Signed by</strong><input bind:value={by} dir="auto" autocomplete="off" />
    </label>
    <p class="grow soft small">
      {amending ? 'The signed note stays as it is.' : 'Once signed, it can only be amended.'}
    </p>
    {#if !amending && figures && !text.includes(figures)}
      <Button size="small" onclick={() => type(`${text}\n\n${figures}`.trim())}>Add the figures</Button>
    {/if}
  </div>
</Dialog>
