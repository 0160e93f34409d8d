<!-- @component The section exams of a learner's courses, with how each attempt went. -->
<script lang="ts">
  import { Check, StepForward, X } from '@lucide/svelte';
  import { exams, query } from '../../../api';
  import type { Offer } from '../../../api/go/exams';
  import { go } from '../../../shell/route.svelte';
  import Badge from '../../../ui/Badge.svelte';
  import Button from '../../../ui/Button.svelte';
  import Loaded from '../../../ui/Loaded.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import { count, dayName } from '../../../ui/text';
  import { attempt } from '../../../ui/toasts.svelte';
  import { giveUp } from './ending';
  import StartExam from './StartExam.svelte';

  const { learner }: { learner: string } = $props();
  const board = query(() => exams.board(learner));
  let starting = $state.raw<Offer>();

  const terms = ({ learned, concepts, questions, minutes }: Offer) =>
    [`${learned} of ${concepts} covered`, count(questions, 'question'), minutes > 0 && `${minutes} min`]
      .filter(Boolean)
      .join(' · ');
</script>

<Loaded query={board}>
  {#snippet children({ offers, pending })}
    {#if pending}
      <Notice>
        <div class="stack tight">
          <p>
            The exam on <strong><bdi>{pending.title}</bdi></strong> is unfinished: {pending.count.answered} of
            {pending.count.asked} answered.
          </p>
          <div class="row">
            <Button
              look="primary"
              size="small"
              icon={StepForward}
              onclick={() => go({ screen: 'exam', learner })}
            >
              Resume it
            </Button>
            <Button look="quiet" size="small" onclick={() => attempt(() => giveUp(learner, pending.id))}>
              Give it up
            </Button>
          </div>
        </div>
      </Notice>
    {/if}
    {#if offers.length === 0}
      <p class="soft">
        Enrol this learner in a course that has problems, and each section will have an exam.
      </p>
    {:else}
      <ul role="list" class="card divided">
        {#each offers as offer, index (`${offer.course} ${offer.section}`)}
          <li class="stack tight">
            {#if offers.at(-1)?.course !== offers[0]?.course && offer.course !== offers[index - 1]?.course}
              <p class="eyebrow clip"><bdi>{offer.courseName}</bdi></p>
            {/if}
            <div class="row">
              <div class="grow">
                <h3><bdi>{offer.title}</bdi></h3>
                <p class="soft small">{terms(offer)}</p>
              </div>
              <Button
                size="small"
                disabled={!!pending}
                aria-label="{offer.attempts.length > 0 ? 'Retake' : 'Start'} the exam on {offer.title}"
                onclick={() => (starting = offer)}
              >
                {offer.attempts.length > 0 ? 'Retake' : 'Start'}
              </Button>
            </div>
            {#each offer.attempts as { id, passed, day, count: { right, asked } } (id)}
              <button
                type="button"
                class="link row small"
                onclick={() => go({ screen: 'examined', learner, exam: id })}
              >
                <Badge tone={passed ? 'good' : 'warn'} icon={passed ? Check : X}>
                  {passed ? 'Passed' : 'Not passed'}
                </Badge>
                {right} of {asked} on {dayName(day)}
              </button>
            {/each}
          </li>
        {/each}
      </ul>
    {/if}
  {/snippet}
</Loaded>

{#if starting}<StartExam {learner} offer={starting} onclose={() => (starting = undefined)} />{/if}

<style>
  li {
    padding: var(--space-3) var(--space-4);
    overflow-wrap: anywhere;
  }
</style>
