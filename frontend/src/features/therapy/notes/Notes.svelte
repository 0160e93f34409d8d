<script lang="ts">
  import { CircleCheck, NotebookPen, PenLine, Plus } from '@lucide/svelte';
  import { notes, query } from '../../../api';
  import type { Note } from '../../../api/go/notes';
  import { status } from '../../../shell/status.svelte';
  import Badge from '../../../ui/Badge.svelte';
  import Button from '../../../ui/Button.svelte';
  import Empty from '../../../ui/Empty.svelte';
  import Loaded from '../../../ui/Loaded.svelte';
  import More from '../../../ui/More.svelte';
  import { dayName } from '../../../ui/text';
  import NoteDialog from './NoteDialog.svelte';
  import NoteForm from './NoteForm.svelte';
  import Signatures from './Signatures.svelte';

  const { learner, onerase }: { learner: string; onerase: (note: string) => void } = $props();
  const batch = 30;
  let limit = $state(batch);
  let open = $state.raw<{ note?: Note }>();
  const book = query(() => notes.book(learner, limit));
  const onclose = () => (open = undefined);

  function verb({ signed, draft }: Note) {
    if (draft) return 'Finish';
    return signed.length > 0 ? 'Amend' : 'Write';
  }
</script>

<Loaded query={book}>
  {#snippet children({ notes, total })}
    {#if total === 0}
      <Empty
        icon={NotebookPen}
        title="No notes yet"
        text="Each session is listed here with a note drafted from its figures. You can also write one of your own."
      >
        <Button look="primary" icon={Plus} onclick={() => (open = {})}>New note</Button>
      </Empty>
    {:else}
      <div><Button icon={Plus} onclick={() => (open = {})}>New note</Button></div>
      <ul class="card divided" role="list">
        {#each notes as note (note.id)}
          <li class="stack">
            <div class="row">
              <h2>{dayName(note.day)}</h2>
              <span class="grow soft">{note.time} {note.session ? 'Session' : 'Note'}</span>
              {#if note.draft}
                <Badge tone="warn" icon={PenLine}>
                  {note.signed.length > 0 ? 'Amendment not signed' : 'Not signed'}
                </Badge>
              {:else if note.signed.length > 0}
                <Badge tone="good" icon={CircleCheck}>Signed</Badge>
              {/if}
              <Button
                size="small"
                aria-label="{verb(note)} the note of {dayName(note.day)}"
                onclick={() => (open = { note })}
              >
                {verb(note)}…
              </Button>
              {#if (note.draft || note.signed.length > 0) && !status.current?.sample}
                <Button
                  look="quiet"
                  size="small"
                  aria-label="Erase the note of {dayName(note.day)}"
                  onclick={() => onerase(note.id)}
                >
                  Erase…
                </Button>
              {/if}
            </div>
            <Signatures {note} />
            {#if note.draft}<p class="draft soft" dir="auto">{note.draft}</p>{/if}
          </li>
        {/each}
      </ul>
      <More shown={notes.length} {total} onmore={() => (limit += batch)} />
    {/if}
  {/snippet}
</Loaded>

{#if open?.note?.session}
  <NoteDialog {learner} session={open.note.session} {onclose} />
{:else if open}
  <NoteForm {learner} note={open.note} {onclose} />
{/if}

<style>
  li {
    padding: var(--space-3) var(--space-5);
  }

  h2 {
    font-size: var(--text-md);
  }

  .draft {
    white-space: pre-wrap;
  }
</style>
