<script lang="ts">
  import { BookOpen } from '@lucide/svelte';
  import { untrack } from 'svelte';
  import { failureOf, query } from '../../api';
  import { sheets, type Entered } from '../../api/sheets';
  import { go } from '../../shell/route.svelte';
  import { status } from '../../shell/status.svelte';
  import Button from '../../ui/Button.svelte';
  import Empty from '../../ui/Empty.svelte';
  import Field from '../../ui/Field.svelte';
  import Loaded from '../../ui/Loaded.svelte';
  import Notice from '../../ui/Notice.svelte';
  import Page from '../../ui/Page.svelte';
  import { dayName } from '../../ui/text';
  import { toasts } from '../../ui/toasts.svelte';
  import DayField from './DayField.svelte';
  import { draftFor } from './draft.svelte';
  import EnteredSheets from './EnteredSheets.svelte';
  import Grid from './Grid.svelte';

  const props: { learner: string } = $props();
  const learner = untrack(() => props.learner);
  const desk = query(() => sheets.desk(learner));
  let draft = $state(draftFor(learner));
  let problem = $state('');
  let saving = false;
  let dayField = $state<DayField>();
  untrack(() => (draft.instructor ||= status.current?.instructor ?? ''));

  async function save() {
    if (saving || !draft.filled) return;
    const { sheet } = draft;
    [saving, problem] = [true, ''];
    try {
      const session = await sheets.save(learner, sheet);
      draft.clear();
      dayField?.focus();
      toasts.show({
        text: `Saved the sheet of ${dayName(sheet.day)}.`,
        undo: () => undo(session, sheet.replaces),
      });
    } catch (cause) {
      problem = failureOf(cause).message;
    } finally {
      saving = false;
    }
  }

  async function undo(session: string, replaced: string) {
    await sheets.undo(learner, session, true);
    if (replaced) await sheets.undo(learner, replaced, false);
  }

  function clear() {
    const sheet = draft.sheet;
    draft.clear();
    toasts.show({ text: 'Cleared.', undo: () => Promise.resolve(draft.load(sheet)) });
  }

  const correct = ({ session, sheet }: Entered) => draft.load({ ...sheet, replaces: session });

  function onkeydown(event: KeyboardEvent) {
    if (event.key !== 's' || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    void save();
  }

  $effect(() => () => {
    if (!draft.filled) return;
    toasts.show({
      text: 'The sheet is not saved yet. It waits under “Enter a paper sheet” until Foothold closes.',
      failed: true,
    });
  });
</script>

<svelte:window {onkeydown} />

<Loaded query={desk}>
  {#snippet children({ learner: name, groups, entered })}
    <Page
      title="Paper sheet"
      subtitle={name}
      back={{ label: `Back to ${name}`, go: () => go({ screen: 'learner', learner }) }}
    >
      {#snippet actions()}
        {#if draft.filled}
          <span class="soft small">Not saved</span>
          <Button look="quiet" onclick={clear}>Clear</Button>
        {/if}
        <Button look="primary" disabled={!draft.filled} onclick={save}>Save the sheet</Button>
      {/snippet}

      {#if groups.length === 0}
        <Empty
          icon={BookOpen}
          title="Not on a course yet"
          text="Enrol this learner in a course, and its targets will be offered here."
        />
      {:else}
        {#if problem}<div {@attach (node) => node.scrollIntoView()}>
            <Notice tone="bad">{problem}</Notice>
          </div>{/if}
        {#if draft.replaces}<Notice>
            Saving puts this in place of the sheet that you are correcting.
          </Notice>{/if}
        <div class="row wrap loose">
          <DayField bind:this={dayField} bind:day={draft.day} />
          <Field label="Time, if known">
            <input size="8" placeholder="hh:mm" autocomplete="off" bind:value={draft.time} />
          </Field>
          <Field label="Instructor">
            <input dir="auto" autocomplete="off" bind:value={draft.instructor} />
          </Field>
        </div>
        <Grid bind:draft {groups} />
        {#if entered.length > 0}
          <EnteredSheets {learner} {entered} oncorrect={draft.filled ? undefined : correct} />
        {/if}
      {/if}
    </Page>
  {/snippet}
</Loaded>
