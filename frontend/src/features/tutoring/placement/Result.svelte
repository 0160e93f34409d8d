<!-- @component A placement's result, for the instructor to question, overrule and accept. -->
<script lang="ts">
  import { Check } from '@lucide/svelte';
  import { Change, corrections, placements, query, Status, type Concept } from '../../../api';
  import type { Result } from '../../../api/go/placement';
  import { go, startPractice } from '../../../shell/route.svelte';
  import Button from '../../../ui/Button.svelte';
  import Loaded from '../../../ui/Loaded.svelte';
  import Menu from '../../../ui/Menu.svelte';
  import Page from '../../../ui/Page.svelte';
  import Segments from '../../../ui/Segments.svelte';
  import { count, dayName } from '../../../ui/text';
  import { attempt } from '../../../ui/toasts.svelte';
  import CourseChoice from '../../courses/map/CourseChoice.svelte';
  import CourseGraph from '../../courses/map/CourseGraph.svelte';
  import WithSidebar from '../../courses/map/WithSidebar.svelte';
  import Answers from './Answers.svelte';
  import FindingDialog from './FindingDialog.svelte';
  import Findings from './Findings.svelte';
  import { findingOf } from './findings';
  import Summary from './Summary.svelte';

  const { learner, test }: { learner: string; test: string } = $props();
  const page = query(() => placements.result(learner, test));
  const tabs = Object.entries({ map: 'Map', concepts: 'Concepts', answers: 'Answers' });
  let tab = $state('map');
  let course = $state<string>();
  let opened = $state.raw<Concept>();

  const back = () => go({ screen: 'learner', learner, course: page.value?.maps[0]?.course });
  const open = (concept: Concept) => (opened = concept);

  function accept(practise: boolean) {
    attempt(async () => {
      const { next } = await placements.accept(learner, test);
      if (practise && next) startPractice(learner, next);
      else back();
    });
  }

  function discard() {
    const [who, what] = [learner, test];
    attempt(() => placements.discard(who).then(back), {
      text: 'The placement was given up. Its answers stay in the record.',
      undo: () => corrections.amend(who, what, Change.Restore),
    });
  }

  function takeBack(entry: string) {
    const who = learner;
    attempt(() => corrections.amend(who, entry, Change.Undo).then(back), {
      text: 'The result was taken back.',
      undo: () => corrections.amend(who, entry, Change.Restore),
    });
  }

  const more = ({ timed, answers }: Result) =>
    [
      answers.length > 0 && { label: 'Accept without practising', run: () => accept(false) },
      {
        label: timed ? 'Leave answer times out' : 'Let answer times count',
        run: () => attempt(() => placements.setTiming(learner, !timed)),
      },
      { label: 'Give up this placement', run: discard },
    ].filter((item) => !!item);

  const summary = ({ title, findings, answers, seconds, day }: Result) =>
    [
      title,
      `${findings.filter(({ concept }) => concept.status === Status.Mastered).length} of ${findings.length} known`,
      `${count(answers.length, 'question')} in ${count(Math.ceil(seconds / 60), 'minute')}`,
      dayName(day),
    ].join(' · ');
</script>

<Loaded query={page}>
  {#snippet children(result)}
    {const map = $derived(result.maps.find((each) => each.course === course) ?? result.maps[0])}
    {const finding = $derived(opened && findingOf(result, opened))}
    <Page
      title="{result.learner}’s placement"
      subtitle={summary(result)}
      back={{ label: `Back to ${result.learner}`, go: back }}
    >
      {#snippet actions()}
        <Segments label="View" options={tabs} bind:value={tab} />
        {#if result.accepted}
          <Button onclick={() => takeBack(result.accepted)}>Take back</Button>
        {:else}
          <Menu label="More for this placement" items={more(result)} />
          <Button look="primary" icon={Check} disabled={!result.answers.length} onclick={() => accept(true)}>
            {result.frontier.length > 0 ? 'Accept and practise' : 'Accept'}
          </Button>
        {/if}
      {/snippet}

      {#if tab === 'concepts'}
        <Findings {result} onopen={open} />
      {:else if tab === 'answers'}
        <Answers {learner} {result} />
      {:else if map}
        <WithSidebar>
          <CourseGraph {map} onopen={open}>
            <CourseChoice maps={result.maps} {map} onchoose={(chosen) => (course = chosen)} />
          </CourseGraph>
          {#snippet side()}<Summary {learner} {result} onopen={open} />{/snippet}
        </WithSidebar>
      {/if}
    </Page>
    {#if finding}
      <FindingDialog
        {result}
        {finding}
        onrule={(ruling) => placements.overrule(learner, test, finding.key, ruling)}
        onclose={() => (opened = undefined)}
      />
    {/if}
  {/snippet}
</Loaded>
