<script lang="ts" module>
  import { commandKey } from '../../../ui/keyboard';

  export const keys = {
    'On a paper sheet': [
      ['+ or I', 'Independent'],
      ['− or X', 'Error'],
      ['P, 1–9', 'Prompted, or at that level'],
      ['N', 'No response'],
      ['W', 'Withdrew assent'],
      ['Enter ↑ ↓', 'Another row'],
      [`${commandKey()} S`, 'Save the sheet'],
    ],
  };
</script>

<script lang="ts">
  import { BookOpen } from '@lucide/svelte';
  import { untrack } from 'svelte';
  import { query, sheets } from '../../../api';
  import { go } from '../../../shell/route.svelte';
  import { status } from '../../../shell/status.svelte';
  import Empty from '../../../ui/Empty.svelte';
  import Field from '../../../ui/Field.svelte';
  import Loaded from '../../../ui/Loaded.svelte';
  import { count } from '../../../ui/text';
  import DayField from '../../records/backfill/DayField.svelte';
  import { draftFor } from '../../records/backfill/draft.svelte';
  import EnteredSheets from '../../records/backfill/EnteredSheets.svelte';
  import SheetPage from '../../records/backfill/SheetPage.svelte';
  import Grid from './Grid.svelte';
  import Totals from './Totals.svelte';

  const props: { learner: string } = $props();
  const learner = untrack(() => props.learner);
  const desk = query(() => sheets.desk(learner));
  let draft = $state(draftFor(learner));
  const onTheDay = query(() => sheets.groupsOn(learner, draft.day));
  let dayField = $state<DayField>();
  // A sheet that is taken up for correcting is above the list that it was chosen from.
  $effect(() => {
    if (draft.replaces) dayField?.focus();
  });
  untrack(() => (draft.instructor ||= status.current?.instructor ?? ''));

  const contents = (trials: number, totals: number) =>
    [trials > 0 && count(trials, 'trial'), totals > 0 && count(totals, 'behaviour')]
      .filter(Boolean)
      .join(' · ');
</script>

<Loaded query={desk}>
  {#snippet children({ learner: name, groups, behaviours, entered })}
    <SheetPage
      {learner}
      {name}
      {draft}
      onback={() => go({ screen: 'learner', learner })}
      onsaved={() => dayField?.focus()}
    >
      {#if groups.length === 0 && behaviours.length === 0}
        <Empty
          icon={BookOpen}
          title="Not on a course yet"
          text="Enrol this learner in a course, and its targets will be offered here."
        />
      {:else}
        <div class="row wrap loose">
          <DayField bind:this={dayField} bind:day={draft.day} />
          <Field label="Time, if known">
            <input size="8" placeholder="hh:mm" autocomplete="off" bind:value={draft.time} />
          </Field>
          <Field label="Instructor">
            <input dir="auto" autocomplete="off" bind:value={draft.instructor} />
          </Field>
        </div>
        {#if groups.length > 0}<Grid bind:draft groups={onTheDay.value ?? groups} />{/if}
        <Totals {draft} {behaviours} />
        <EnteredSheets {learner} {entered} {draft}>
          {#snippet about({ sheet, trials })}
            {sheet.time} · <bdi>{sheet.instructor}</bdi> · {contents(trials, sheet.totals.length)}
          {/snippet}
        </EnteredSheets>
      {/if}
    </SheetPage>
  {/snippet}
</Loaded>
