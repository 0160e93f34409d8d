<!-- @component Scores work done outside the app, on a topic added by name or on any concept. -->
<script lang="ts" module>
  import { commandKey } from '../../../ui/keyboard';

  export const keys = {
    'In school work': [
      ['+ − P N', 'Right, wrong, helped, blank'],
      ['T', 'A tally instead'],
      ['Enter', 'Next row or topic'],
      [`${commandKey()} S`, 'Save'],
    ],
  };
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import { query, sheets, type Key } from '../../../api';
  import type { Row } from '../../../api/go/backfill';
  import { go } from '../../../shell/route.svelte';
  import { status } from '../../../shell/status.svelte';
  import { daysAgo } from '../../../ui/day';
  import Loaded from '../../../ui/Loaded.svelte';
  import { count, some } from '../../../ui/text';
  import DayField from '../../records/backfill/DayField.svelte';
  import { draftFor, locate } from '../../records/backfill/draft.svelte';
  import EnteredSheets from '../../records/backfill/EnteredSheets.svelte';
  import Rows from '../../records/backfill/Rows.svelte';
  import SheetPage from '../../records/backfill/SheetPage.svelte';
  import Finder from './Finder.svelte';
  import Topics from './Topics.svelte';
  import WorkLine from './WorkLine.svelte';

  const props: { learner: string } = $props();
  const learner = untrack(() => props.learner);
  const desk = query(() => sheets.schoolDesk(learner));
  const draft = draftFor(learner, true);
  let rows = $state<Rows>();
  let finder = $state<Finder>();
  untrack(() => {
    draft.instructor = status.current?.instructor ?? '';
    if (!draft.filled) draft.day = daysAgo(0);
  });

  const nameOf = (key: Key) => locate(desk.value?.groups ?? [], key)?.target.name ?? key.concept;
  const right = (lines: Row[]) =>
    lines.reduce((sum, { marks, correct }) => sum + correct + marks.filter((mark) => mark === '+').length, 0);

  function score({ course, concept }: Key) {
    void rows?.enter(draft.lines.length);
    draft.add(course, [concept], false);
  }

  function follow(from: Key, to: Key) {
    for (const line of draft.lines)
      if (line.course === from.course && line.concept === from.concept) line.concept = to.concept;
  }
</script>

<Loaded query={desk}>
  {#snippet children({ learner: name, groups, entered })}
    <SheetPage
      {learner}
      {name}
      {draft}
      onback={() => go({ screen: 'learner', learner, tab: 'goals' })}
      onsaved={() => finder?.focus()}
    >
      <div class="columns">
        <div class="stack">
          <DayField bind:day={draft.day} />
          <div class="card">
            <Rows bind:this={rows} onend={() => finder?.focus()}>
              {#each draft.lines as line, index (line)}
                <WorkLine
                  bind:line={() => line, (changed) => (draft.lines[index] = changed)}
                  name={nameOf(line)}
                  onswitch={() => rows?.enter(index)}
                  onremove={() => draft.remove(index)}
                />
              {/each}
            </Rows>
            <Finder bind:this={finder} {learner} {groups} onpick={score} />
          </div>
          {#if draft.lines.length > 0}
            <p class="soft small">
              <b>+</b> right · <b>-</b> wrong · <b>P</b> right with help · <b>N</b> left blank · <b>T</b> a
              tally instead · <b>Enter</b> next · <b>{commandKey()}+S</b> save
            </p>
          {/if}
          {#if draft.lines.some(({ tallied }) => tallied)}
            <p class="soft small">
              A tally counts toward mastery. It has no order, so it cannot make a run of right answers.
            </p>
          {/if}
          <EnteredSheets {learner} {entered} {draft}>
            {#snippet about({ sheet, trials })}
              · <bdi>{some([...new Set(sheet.rows.map(nameOf))], 2)}</bdi> ·
              {right(sheet.rows)} of {count(trials, 'answer')} right
            {/snippet}
          </EnteredSheets>
        </div>
        <Topics {learner} onscore={score} onrenamed={follow} />
      </div>
    </SheetPage>
  {/snippet}
</Loaded>

<style>
  .columns {
    grid-template-columns: minmax(0, 1fr) 15rem;
    gap: var(--space-5);
  }

  b {
    color: var(--ink);
  }
</style>
