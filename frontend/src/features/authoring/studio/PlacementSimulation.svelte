<!-- @component Tells an author how many questions a course's placement will need. -->
<script lang="ts">
  import { Compass } from '@lucide/svelte';
  import { changes, failureOf, placements, shell } from '../../../api';
  import type { Forecast } from '../../../api/go/placement';
  import Button from '../../../ui/Button.svelte';
  import Chart from '../../../ui/Chart.svelte';
  import Empty from '../../../ui/Empty.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import TaskProgress from '../../../ui/TaskProgress.svelte';
  import { count } from '../../../ui/text';

  const { course }: { course: string } = $props();
  let run = $state.raw<{ course: string; edition: number; forecast?: Forecast; problem?: string }>();
  const shown = $derived(run?.course === course ? run : undefined);

  async function simulate() {
    const begun = { course, edition: changes.courses };
    run = begun;
    const outcome = await placements.forecast(course).then(
      (forecast) => ({ forecast }),
      (cause: unknown) => ({ problem: failureOf(cause).message }),
    );
    if (run === begun) run = { ...begun, ...outcome };
  }

  function cancel() {
    run = undefined;
    void shell.cancelTask();
  }
</script>

<section class="card padded stack" aria-label="Placement simulation">
  {#if shown?.forecast}
    {const f = $derived(shown.forecast)}
    {const wrong = $derived(((f.misjudged.at(-1) ?? 0) * f.concepts).toFixed(1))}
    <div class="row">
      <div class="grow">
        <h2>Placement takes about {count(f.questions, 'question')}</h2>
        <p class="soft">
          Eight learners in ten need {f.fewest === f.most ? f.most : `${f.fewest} to ${f.most}`}. On average
          it ends with {wrong} of {count(f.concepts, 'concept')} misjudged.
        </p>
      </div>
      <Button onclick={simulate}>Simulate again</Button>
    </div>
    {#if shown.edition !== changes.courses}<Notice>The library has changed since this was run.</Notice>{/if}
    <Chart
      label="Concepts misjudged after each question"
      height={200}
      from={import('./chart')}
      draw={({ errorChart }, { width }) => errorChart(f.misjudged, width)}
    />
    {#if f.atLimit > 0}
      <Notice tone="warn">
        {f.atLimit} of {f.learners} tests were cut short at {count(f.limit, 'question')}. Raise
        <code>maxQuestions</code>, add the prerequisites that are missing, or use problems that are harder to
        guess.
      </Notice>
    {/if}
    {#if f.exhausted > 0}
      <Notice tone="warn">{f.exhausted} of {f.learners} tests ran out of problems. Write more.</Notice>
    {/if}
    {#if f.unasked > 0}
      <Notice>
        With no problem that can be asked, {count(f.unasked, 'concept')} can at best be inferred.
      </Notice>
    {/if}
    <p class="soft small">
      From {f.learners} simulated learners, beginners to experts, who guess at what they do not know. Saying “I
      haven’t learned this yet” tells the test more.
    </p>
  {:else if shown && !shown.problem}
    <div class="row">
      <TaskProgress label="Simulating learners" /><Button onclick={cancel}>Cancel</Button>
    </div>
  {:else}
    {#if shown?.problem}<Notice tone="warn">{shown.problem}</Notice>{/if}
    <Empty
      icon={Compass}
      title="How long will placement take?"
      text="Simulated learners sit this course’s test, to show how many questions it needs and how often it is wrong."
    >
      <Button look="primary" onclick={simulate}>Simulate placement</Button>
    </Empty>
  {/if}
</section>
