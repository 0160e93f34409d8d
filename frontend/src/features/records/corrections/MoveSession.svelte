<script lang="ts">
  import { corrections, people, query, type Session } from '../../../api';
  import Dialog from '../../../ui/Dialog.svelte';
  import { editable } from '../../../ui/editable.svelte';
  import Field from '../../../ui/Field.svelte';
  import Segments from '../../../ui/Segments.svelte';
  import { count, dayName } from '../../../ui/text';
  import { toasts } from '../../../ui/toasts.svelte';

  interface Props {
    learner: string;
    session: Pick<Session, 'id' | 'day'> & { trials?: number };
    onreassigned?: () => void;
    onclose: () => void;
  }

  const { learner, session, onreassigned, onclose }: Props = $props();
  const everyone = query(people.list);
  const others = $derived(everyone.value?.filter(({ id, archived }) => id !== learner && !archived) ?? []);

  let wrong = $state<'day' | 'learner'>('day');
  const day = editable(() => session.day);
  let owner = $state('');

  async function submit() {
    const to = day.value;
    const { id, day: from } = session;
    if (wrong === 'learner') {
      const [was, now] = [learner, owner];
      const name = others.find((other) => other.id === now)?.name;
      const moved = await corrections.reassign(was, id, now);
      toasts.show({
        text: `Moved. The session is now on ${name}’s page.`,
        undo: () => corrections.reassign(now, moved, was),
      });
      onreassigned?.();
    } else {
      await corrections.redate(learner, id, to);
      toasts.show({
        text: `Moved to ${dayName(to)}.`,
        undo: from ? () => corrections.redate(learner, id, from) : undefined,
      });
    }
  }
</script>

<Dialog
  title="Move this session"
  action="Move"
  ready={wrong === 'day' ? !!day.value && day.value !== session.day : !!owner}
  {submit}
  {onclose}
>
  <p class="soft">
    {dayName(session.day)}{session.trials ? `, ${count(session.trials, 'trial')}` : ''}. Its trials, result,
    note and behaviour data go together, and the estimates are worked out again.
    {#if wrong === 'learner'}A lesson, placement or exam that was paused moves with all its sittings.{/if}
  </p>
  <Segments
    label="What was wrong"
    options={[
      ['day', 'To another day'],
      ['learner', 'To another learner'],
    ]}
    bind:value={wrong}
  />
  {#if wrong === 'day'}
    <Field label="It really happened on"><input type="date" max="9999-12-31" bind:value={day.value} /></Field>
  {:else}
    <Field label="It was really">
      <select bind:value={owner}>
        <option value="" disabled>Choose a learner</option>
        {#each others as { id, name } (id)}<option value={id}>{name}</option>{/each}
      </select>
    </Field>
  {/if}
</Dialog>
