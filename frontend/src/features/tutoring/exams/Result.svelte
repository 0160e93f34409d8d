<!-- @component How an exam went, and the concepts that it says to reopen. -->
<script lang="ts" module>
  export { keys } from './Exam.svelte';
</script>

<script lang="ts">
  import { RotateCcw } from '@lucide/svelte';
  import { Change, corrections, exams, keyOf, query } from '../../../api';
  import { Advice, type Result as ExamResult } from '../../../api/go/exams';
  import { go } from '../../../shell/route.svelte';
  import Button from '../../../ui/Button.svelte';
  import { hotkeys } from '../../../ui/hotkeys';
  import Loaded from '../../../ui/Loaded.svelte';
  import Menu from '../../../ui/Menu.svelte';
  import Page from '../../../ui/Page.svelte';
  import { count, dayName, some } from '../../../ui/text';
  import { attempt, toasts } from '../../../ui/toasts.svelte';
  import AnswerLine from '../assessment/AnswerLine.svelte';
  import { giveUp } from './ending';
  import Findings from './Findings.svelte';

  const { learner, exam }: { learner: string; exam: string } = $props();
  const page = query(() => exams.result(learner, exam));
  let spared = $state<Record<string, boolean>>({});
  const advised = $derived(page.value?.findings.filter(({ advice }) => advice === Advice.Reopen) ?? []);
  const weak = $derived(advised.filter(({ concept }) => spared[concept.id] !== true));
  const back = () => go({ screen: 'learner', learner, tab: 'goals' });

  function reopen() {
    const who = learner;
    attempt(async () => {
      const kept = advised.filter((finding) => !weak.includes(finding)).map(({ concept }) => keyOf(concept));
      const rulings = await exams.reopen(who, exam, kept);
      if (rulings.length === 0) return;
      toasts.show({
        text: `Reopened ${count(rulings.length, 'concept')}.`,
        undo: () => Promise.all(rulings.map((ruling) => corrections.amend(who, ruling, Change.Undo))),
      });
    });
  }

  const more = [
    { label: 'Give up this attempt', run: () => attempt(() => giveUp(learner, exam).then(back)) },
  ];

  const terms = ({
    attempt: {
      count: { asked, answered },
    },
    needed,
    timeIsUp,
  }: ExamResult) =>
    [
      `The pass mark is ${needed}.`,
      timeIsUp && 'Time ran out.',
      answered < asked && `${count(asked - answered, 'question')} had no answer.`,
    ]
      .filter(Boolean)
      .join(' ');
</script>

<svelte:window onkeydown={hotkeys({ r: weak.length > 0 && reopen })} />

<Loaded query={page}>
  {#snippet children(result)}
    {const { title, day, passed, count: score } = $derived(result.attempt)}
    <Page
      title="Exam: {title}"
      subtitle="{dayName(day)} · {count(Math.ceil(result.seconds / 60), 'minute')} · {result.learner}"
      back={{ label: `Back to ${result.learner}`, go: back }}
    >
      {#snippet actions()}<Menu label="More for this exam" items={more} />{/snippet}

      <div class="card padded row loose">
        <div class="grow stack tight">
          <h2>{passed ? 'Passed' : 'Not passed'}: {score.right} of {score.asked} right</h2>
          <p class="soft">
            {terms(result)}
            {#if weak.length > 0}
              Moved on from, but missed here: {some(weak.map(({ concept }) => concept.name))}. Reopening puts {weak.length ===
              1
                ? 'it'
                : 'them'} back into lessons.
            {/if}
          </p>
        </div>
        {#if weak.length > 0}
          <Button look={passed ? 'plain' : 'primary'} icon={RotateCcw} onclick={reopen}>
            Reopen {count(weak.length, 'concept')}
          </Button>
        {/if}
      </div>

      <div class="columns">
        <Findings {learner} findings={result.findings} bind:spared />
        {#if result.answers.length > 0}
          <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
          <ul role="list" class="card divided" aria-label="Answers" tabindex="0">
            {#each result.answers as { place, given } (given.id)}
              <AnswerLine {given} index={place} passed="Did not know" />
            {/each}
          </ul>
        {/if}
      </div>
    </Page>
  {/snippet}
</Loaded>

<style>
  .columns {
    grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
  }

  ul.card {
    padding: var(--space-1) var(--space-5);
  }
</style>
