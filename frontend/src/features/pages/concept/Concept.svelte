<script lang="ts" module>
  export { keys } from '../learner/Learner.svelte';
</script>

<script lang="ts">
  import { Lightbulb, Play, Sprout } from '@lucide/svelte';
  import { corrections, progress, query, type Key } from '../../../api';
  import { go, route, startPractice } from '../../../shell/route.svelte';
  import Badge from '../../../ui/Badge.svelte';
  import Button from '../../../ui/Button.svelte';
  import Empty from '../../../ui/Empty.svelte';
  import { hotkeys } from '../../../ui/hotkeys';
  import Loaded from '../../../ui/Loaded.svelte';
  import { setMediaPlace } from '../../../ui/media';
  import More from '../../../ui/More.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import Page from '../../../ui/Page.svelte';
  import { standingOf, toneOf } from '../../../ui/standing';
  import { attempt } from '../../../ui/toasts.svelte';
  import TrialLine from '../../records/corrections/TrialLine.svelte';
  import TargetGraph from '../../therapy/charts/TargetGraph.svelte';
  import DayBars from './DayBars.svelte';
  import Grounds from './Grounds.svelte';
  import OverrideDialog from './OverrideDialog.svelte';
  import Workings from './Workings.svelte';

  const { learner, key }: { learner: string; key: Key } = $props();
  const { from } = route.current;
  const batch = 30;
  let limit = $state(batch);
  let bySession = $state(false);
  let working = $state(false);
  let overriding = $state(false);
  const page = query(() => progress.concept(learner, key, limit));

  setMediaPlace(() => ({ course: key.course, dir: page.value?.dir ?? '' }));
  const back = () => go(from ?? { screen: 'learner', learner, course: key.course });
  const override = () => (overriding = true);
  const practise = () => page.value && !page.value.isTarget && startPractice(learner, page.value.concept);
  const rejudge = () =>
    attempt(() => corrections.rejudge(learner, key), {
      text: 'Past trials in this course now follow its present rules.',
    });
</script>

<svelte:window onkeydown={hotkeys({ p: practise, o: override })} />

<Loaded query={page}>
  {#snippet children(evidence)}
    {const { concept, lines, total } = $derived(evidence)}
    {const standing = $derived(standingOf(concept))}
    <Page
      title={concept.name}
      subtitle="{evidence.learner} · {evidence.courseName}"
      back={{ label: !from || from.screen === 'learner' ? `Back to ${evidence.learner}` : 'Back', go: back }}
    >
      {#snippet actions()}
        <Button onclick={override}>Override…</Button>
        {#if !evidence.isTarget}<Button look="primary" icon={Play} onclick={practise}>Practise</Button>{/if}
      {/snippet}

      <div class="columns">
        <div class="stack main">
          <section class="card padded stack" aria-label="Where they stand">
            <div class="row">
              <div class="grow">
                <h2>{concept.summary}</h2>
                {#if evidence.needs}<p class="soft">{evidence.needs}</p>{/if}
              </div>
              <Badge tone={toneOf(standing.look)} icon={standing.icon}>
                {standing.label}
              </Badge>
            </div>
            {#if concept.remedy}
              <p class="remedy inset">
                <Lightbulb size={18} aria-hidden="true" />
                <span><strong>What to try.</strong> {concept.remedy}</span>
              </p>
            {/if}
            {#if total > 0 && (evidence.isTarget || bySession)}
              <TargetGraph {learner} course={concept.course} concept={concept.id} />
            {:else if evidence.days.length > 0}
              <DayBars days={evidence.days} />
            {:else if total === 0}
              <Empty
                icon={Sprout}
                title="No trials yet"
                text="Once this has been taught, each answer will be listed here."
              />
            {/if}
            {#if total > 0 && !evidence.isTarget}
              <label class="row small">
                <input type="checkbox" bind:checked={bySession} />Session by session
              </label>
            {/if}
            <details bind:open={working}>
              <summary class="link small">How this is worked out</summary>
              {#if working}<Workings {evidence} />{/if}
            </details>
          </section>

          {#if evidence.rulesChanged}
            <Notice>
              The course’s rules have changed. Earlier trials still count by the rules that they were given
              under.
              {#snippet action()}<Button size="small" onclick={rejudge}>
                  Apply to past trials
                </Button>{/snippet}
            </Notice>
          {/if}

          {#if total > 0}
            <section class="card" aria-label="Trials, newest first">
              <ul role="list" class="divided">
                {#each lines as line (line.id)}<TrialLine {learner} {line} {working} />{/each}
              </ul>
              <More shown={lines.length} {total} onmore={() => (limit += batch)} />
            </section>
          {/if}
        </div>
        <Grounds {learner} {evidence} />
      </div>
    </Page>
    {#if overriding}<OverrideDialog {learner} {concept} onclose={() => (overriding = false)} />{/if}
  {/snippet}
</Loaded>

<style>
  .columns {
    grid-template-columns: minmax(0, 1fr) 19rem;
    gap: var(--space-6);
  }

  .remedy {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: var(--space-2);
    padding: var(--space-3);
  }

  .main {
    gap: var(--space-4);
  }
</style>
