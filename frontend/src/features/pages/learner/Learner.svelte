<script lang="ts" module>
  export const keys = {
    'On a learner’s page': [
      ['1–9', 'Go to that tab'],
      ['P', 'Start or resume'],
      ['L', 'Mastery: start a placement'],
      ['A', 'Lesson: add a step'],
      ['G', 'Goals: set a goal'],
      ['S', 'Goals: score school work'],
      ['H', 'Paper: print homework'],
      ['R', 'Paper: print the report'],
      ['/', 'Paper: type a marking code'],
    ],
    'On the map': [
      ['← →', 'Earlier and later concepts'],
      ['↑ ↓', 'Up and down'],
      ['Enter', 'Open the concept'],
      ['+ −', 'Zoom'],
      ['0', 'Fit the whole map'],
    ],
    'On a concept’s page': [
      ['P', 'Practise it'],
      ['O', 'Override'],
    ],
  };
</script>

<script lang="ts">
  import { BookOpen, Plus } from '@lucide/svelte';
  import { untrack } from 'svelte';
  import { Data, people, progress, query, type Card, type Concept, type CourseMap } from '../../../api';
  import { go, openConcept, remember } from '../../../shell/route.svelte';
  import Button from '../../../ui/Button.svelte';
  import Empty from '../../../ui/Empty.svelte';
  import { hotkeys, numberKeys } from '../../../ui/hotkeys';
  import Loaded from '../../../ui/Loaded.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import Page from '../../../ui/Page.svelte';
  import Segments from '../../../ui/Segments.svelte';
  import { attempt } from '../../../ui/toasts.svelte';
  import CourseChoice from '../../courses/map/CourseChoice.svelte';
  import CourseGraph from '../../courses/map/CourseGraph.svelte';
  import WithSidebar from '../../courses/map/WithSidebar.svelte';
  import Misconceptions from '../../modelling/misconceptions/Misconceptions.svelte';
  import EraseNoteDialog from '../../sharing/safekeeping/EraseNoteDialog.svelte';
  import ExportDialog from '../../sharing/transfer/ExportDialog.svelte';
  import Behaviours from '../../therapy/behaviours/Behaviours.svelte';
  import Notes from '../../therapy/notes/Notes.svelte';
  import Programs from '../../therapy/programs/Programs.svelte';
  import Goals from '../../tutoring/goals/Goals.svelte';
  import Plan from '../../tutoring/lessons/Plan.svelte';
  import EnrolDialog from './EnrolDialog.svelte';
  import History from './History.svelte';
  import LearnerMenu from './LearnerMenu.svelte';
  import Paper from './Paper.svelte';
  import StartButton from './StartButton.svelte';
  import UpNext from './UpNext.svelte';

  type Tab =
    | 'lesson'
    | 'programs'
    | 'mastery'
    | 'misconceptions'
    | 'goals'
    | 'sessions'
    | 'behaviour'
    | 'notes'
    | 'paper';

  interface Props {
    learner: string;
    course?: string;
    tab?: Tab;
    /** The concept that was opened from the map, on coming back from it. */
    concept?: string;
  }

  const { learner, ...place }: Props = $props();
  let { course, tab, concept } = $state(untrack(() => ({ ...place })));
  const page = query(() => progress.learner(learner));
  let enrolling = $state(false);
  let exporting = $state(false);
  let erasing = $state('');

  const maps = $derived(page.value?.maps ?? []);
  const wanted = $derived(course ?? page.value?.card.course);
  const map = $derived(maps.find((each) => each.course === wanted) ?? maps[0]);

  const hasPrograms = $derived(!!map?.programs);
  const isAllTargets = ({ programs, nodes }: CourseMap) =>
    !!programs && nodes.every((node) => node.concept.phase.length > 0);
  const onlyPrograms = $derived(!!map && isAllTargets(map));
  /** None of their courses has anything for a tutor. */
  const therapy = $derived(onlyPrograms && maps.every(isAllTargets));
  const allTabs = $derived<[Tab, label: string, offered: boolean][]>([
    ['programs', 'Programs', hasPrograms],
    ['mastery', 'Mastery', !onlyPrograms],
    ['lesson', 'Lesson', !onlyPrograms],
    ['misconceptions', 'Misconceptions', !onlyPrograms],
    ['goals', 'Goals', true],
    ['sessions', 'Sessions', true],
    ['behaviour', 'Behaviour', true],
    ['notes', 'Notes', true],
    ['paper', 'Paper', true],
  ]);
  const tabs = $derived(
    allTabs.filter(([, , offered]) => offered).map(([name, label]) => [name, label] as const),
  );
  const shown = $derived((tabs.find(([name]) => name === tab) ?? tabs[0])?.[0]);

  let tabBar = $state<HTMLElement>();

  function showTab(chosen: Tab | undefined) {
    tab = chosen;
    concept = undefined;
    remember({ tab, concept });
  }

  function jumpTo(index: number) {
    showTab(tabs[index]?.[0]);
    tabBar?.querySelectorAll('input')[index]?.focus();
  }

  function showCourse(chosen: string | undefined) {
    course = chosen;
    concept = undefined;
    remember({ course, concept });
  }

  function open(opened: Concept) {
    remember({ course: opened.course, concept: opened.id });
    openConcept(learner, opened);
  }

  const summary = (card: Card) =>
    [
      card.concepts > 0 &&
        `${card.mastered} of ${card.concepts} ${therapy ? 'targets' : 'concepts'} mastered`,
      card.toConfirm > 0 && `${card.toConfirm} to confirm`,
      card.lastSeen && `last seen ${card.lastSeen}`,
    ]
      .filter(Boolean)
      .join(' · ');
</script>

<svelte:window onkeydown={hotkeys(numberKeys(tabs.length, jumpTo))} />

<Loaded query={page}>
  {#snippet children({ card, next, whyNothing })}
    <Page
      title={card.name}
      subtitle={summary(card)}
      back={{ label: 'Back to Today', go: () => go({ screen: 'dashboard' }) }}
    >
      {#snippet actions()}
        <LearnerMenu {card} {map} onenrol={() => (enrolling = true)} />
        <StartButton
          {card}
          main
          planning={shown === 'lesson'}
          therapy={hasPrograms && shown !== 'mastery' && shown !== 'lesson'}
        />
      {/snippet}

      <div class="row" bind:this={tabBar}>
        <Segments label="View" options={tabs} bind:value={() => shown, showTab} />
      </div>
      {#if card.archived}
        <Notice>
          This learner is archived. Their record is kept whole.
          {#snippet action()}
            <Button size="small" onclick={() => attempt(() => people.archive(learner, false))}>
              Bring back
            </Button>
          {/snippet}
        </Notice>
      {/if}

      {#if shown === 'sessions'}
        <History {learner} />
      {:else if shown === 'behaviour'}
        <Behaviours {learner} onexport={() => (exporting = true)} />
      {:else if shown === 'notes'}
        <Notes {learner} onerase={(note) => (erasing = note)} />
      {:else if shown === 'lesson'}
        <Plan {learner} />
      {:else if shown === 'misconceptions'}
        <Misconceptions {learner} />
      {:else if shown === 'goals'}
        <Goals {learner} {therapy} />
      {:else if shown === 'paper'}
        <Paper {learner} {therapy} />
      {:else if map}
        {#if map.note}<Notice>{map.note}</Notice>{/if}
        {#if shown === 'programs'}
          {#snippet choice()}<CourseChoice {maps} {map} onchoose={showCourse} />{/snippet}
          <Programs
            {learner}
            course={map.course}
            courseChoice={maps.every((each) => each.programs) ? undefined : choice}
          />
        {:else}
          <WithSidebar>
            <CourseGraph {map} start={concept} returning={!!concept} onopen={open}>
              <CourseChoice {maps} {map} onchoose={showCourse} />
            </CourseGraph>
            {#snippet side()}<UpNext
                {card}
                {next}
                {whyNothing}
                course={map.course}
                retired={map.retired}
              />{/snippet}
          </WithSidebar>
        {/if}
      {:else}
        <Empty
          icon={BookOpen}
          title="Not on a course yet"
          text="Choose a course to see its map and start practising."
        >
          <Button look="primary" icon={Plus} onclick={() => (enrolling = true)}>Enrol in a course</Button>
        </Empty>
      {/if}
    </Page>
  {/snippet}
</Loaded>

{#if enrolling}
  <EnrolDialog
    {learner}
    enrolled={maps.map((each) => each.course)}
    onenrolled={showCourse}
    onclose={() => (enrolling = false)}
  />
{/if}
{#if erasing}<EraseNoteDialog {learner} note={erasing} onclose={() => (erasing = '')} />{/if}
{#if exporting}<ExportDialog {learner} data={Data.Behaviours} onclose={() => (exporting = false)} />{/if}
