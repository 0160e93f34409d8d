<!-- @component One close call: what hangs on it, the evidence, and the three answers. -->
<script lang="ts">
  import { BookOpen, CircleCheck, MessageCircleQuestionMark } from '@lucide/svelte';
  import { calls, Change, corrections, keyOf, progress, query } from '../../../api';
  import type { Entry } from '../../../api/go/calls';
  import { Verdict } from '../../../api/go/record';
  import { openConcept } from '../../../shell/route.svelte';
  import Button from '../../../ui/Button.svelte';
  import ConceptLink from '../../../ui/ConceptLink.svelte';
  import { hotkeys } from '../../../ui/hotkeys';
  import Markdown from '../../../ui/Markdown.svelte';
  import { setMediaPlace } from '../../../ui/media';
  import { count, dayName } from '../../../ui/text';
  import { attempt, toasts } from '../../../ui/toasts.svelte';
  import TrialLine from '../../records/corrections/TrialLine.svelte';

  const { entry }: { entry: Entry } = $props();
  const { learner, name, concept } = $derived(entry);
  const recentAnswers = 6;
  const detail = query(() => progress.concept(learner, keyOf(concept), 0));
  const evidence = query(() => progress.concept(learner, keyOf(entry.evidence), recentAnswers));
  const lines = $derived(evidence.value?.lines ?? []);
  const mistake = query(() => calls.mistake(learner, keyOf(concept)));
  setMediaPlace(() => ({ course: concept.course, dir: detail.value?.dir ?? '' }));

  const choices = [
    {
      verdict: Verdict.KnowsIt,
      label: 'Knows it',
      icon: CircleCheck,
      effect: 'It counts as mastered, on your word.',
    },
    {
      verdict: Verdict.NeedsTeaching,
      label: 'Needs teaching',
      icon: BookOpen,
      effect: 'It comes next, starting with the lesson.',
    },
    {
      verdict: Verdict.Ask,
      label: 'Ask',
      icon: MessageCircleQuestionMark,
      effect: 'The next lesson has one check question.',
    },
  ];

  function decide({ verdict, effect }: (typeof choices)[number]) {
    const [id, about] = [learner, `${name}, ${concept.name}`];
    attempt(async () => {
      const decision = await calls.decide(id, keyOf(concept), verdict);
      toasts.show({ text: `${about}: ${effect}`, undo: () => corrections.amend(id, decision, Change.Undo) });
    });
  }

  // The second click of a double click would land on the next call.
  const once = (choice: (typeof choices)[number]) => (click: MouseEvent) => {
    if (click.detail < 2) decide(choice);
  };

  const keys = Object.fromEntries(choices.map((choice, i) => [i + 1, () => decide(choice)]));
</script>

<svelte:window onkeydown={hotkeys(keys)} />

<section class="card padded stack" aria-label="The call">
  <h2>Does <bdi>{name}</bdi> already know <bdi>{concept.name}</bdi>?</h2>
  <p class="soft">
    Too close to call: about {entry.percent}% to solve one of its problems alone ({dayName(entry.day)}).
    {entry.waiting > 0
      ? `It holds up ${count(entry.waiting, 'other concept')}.`
      : 'Nothing else waits on it.'}
  </p>
  <div class="choices">
    {#each choices as choice, i (choice.verdict)}
      <div class="stack tight">
        <Button icon={choice.icon} aria-keyshortcuts={String(i + 1)} onclick={once(choice)}>
          {choice.label}<kbd class="soft" aria-hidden="true">{i + 1}</kbd>
        </Button>
        <p class="soft small">{choice.effect}</p>
      </div>
    {/each}
  </div>

  {#if detail.value && evidence.value}
    {#each [['Builds on', detail.value.prerequisites] as const, ['Opens', detail.value.dependants] as const] as [title, concepts] (title)}
      {#if concepts.length > 0}
        <div class="row wrap small related">
          <h3 class="eyebrow">{title}</h3>
          {#each concepts as other (`${other.course}:${other.id}`)}
            <ConceptLink concept={other} onclick={() => openConcept(learner, other)} />
          {/each}
        </div>
      {/if}
    {/each}
    {#if mistake.value?.question || mistake.value?.misconception}
      <h3 class="eyebrow">The mistake to watch for</h3>
      <p class="small">
        {#if mistake.value.misconception}<strong>{mistake.value.misconception}.</strong>{/if}
        {#if mistake.value.question}
          Answering “<Markdown text={mistake.value.answer.join(' · ')} inline />” to <Markdown
            text={mistake.value.question}
            inline
          />
        {/if}
      </p>
    {/if}
    <h3 class="eyebrow">Recent answers, on <bdi>{entry.evidence.name}</bdi></h3>
    {#if lines.length > 0}
      <ul role="list" class="divided">
        {#each lines as line (line.id)}<TrialLine {learner} {line} />{/each}
      </ul>
    {:else}
      <p class="soft small">None yet.</p>
    {/if}
  {/if}
</section>

<style>
  section {
    overflow-y: auto;
  }

  .choices {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: var(--space-3);
    padding-bottom: var(--space-3);
    border-bottom: 1px solid var(--line);
    text-align: center;
  }

  .related {
    column-gap: var(--space-4);
  }
</style>
