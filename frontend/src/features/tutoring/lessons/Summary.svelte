<!-- @component What came of the latest lesson, its note, and what is likely next. -->
<script lang="ts" module>
  export const keys = {
    'After a lesson': [
      ['W', 'Write the note'],
      ['H', 'Set homework'],
    ],
  };
</script>

<script lang="ts">
  import { MessageCircleOff, NotebookPen, Printer } from '@lucide/svelte';
  import { lessons, query } from '../../../api';
  import { go, openConcept } from '../../../shell/route.svelte';
  import Badge from '../../../ui/Badge.svelte';
  import Button from '../../../ui/Button.svelte';
  import ConceptLink from '../../../ui/ConceptLink.svelte';
  import Empty from '../../../ui/Empty.svelte';
  import { hotkeys } from '../../../ui/hotkeys';
  import Loaded from '../../../ui/Loaded.svelte';
  import Page from '../../../ui/Page.svelte';
  import { outOf } from '../../../ui/standing';
  import { count, dayName, some } from '../../../ui/text';
  import NoteDialog from '../../therapy/notes/NoteDialog.svelte';
  import StepLabel from './StepLabel.svelte';
  import { idOf } from './steps';

  const { learner }: { learner: string } = $props();
  const summary = query(() => lessons.summary(learner));
  let noting = $state(false);
  const setHomework = () => go({ screen: 'learner', learner, tab: 'paper' });
  const write = () => (noting = true);
</script>

<svelte:window onkeydown={hotkeys({ w: write, h: setHomework })} />

{#snippet figure(value: string | number, label: string)}
  <p class="card padded"><strong>{value}</strong> <span class="soft">{label}</span></p>
{/snippet}

<Loaded query={summary}>
  {#snippet children(lesson)}
    <Page
      title="Lesson with {lesson.learner}"
      subtitle="{dayName(lesson.day)} · {count(lesson.minutes, 'minute')}"
      back={{ label: `Back to ${lesson.learner}`, go: () => go({ screen: 'learner', learner }) }}
    >
      {#snippet actions()}
        <Button icon={Printer} onclick={setHomework}>Homework</Button>
        <Button look="primary" icon={NotebookPen} onclick={write}>Lesson note</Button>
      {/snippet}

      <div class="columns">
        <div class="stack">
          {#if lesson.results.length === 0}
            <Empty
              icon={MessageCircleOff}
              title="No answers in this lesson"
              text="If the time went on something else, say so in the lesson note."
            />
          {:else}
            <div class="figures">
              {@render figure(outOf(lesson.alone), 'right without help')}
              {#if lesson.mastered > 0}{@render figure(lesson.mastered, 'newly mastered')}{/if}
              {#if lesson.toConfirm > 0}{@render figure(lesson.toConfirm, 'to confirm next time')}{/if}
              {#if lesson.reviews > 0}{@render figure(
                  `${lesson.kept} of ${lesson.reviews}`,
                  'reviews passed',
                )}{/if}
            </div>
            <ul role="list" class="card divided" aria-label="Worked on">
              {#each lesson.results as { concept, alone, text } (`${concept.course}:${concept.id}`)}
                <li class="row">
                  <div class="grow">
                    <ConceptLink {concept} onclick={() => openConcept(learner, concept)} />
                    <p class="soft small">{text}</p>
                  </div>
                  <span class="whole">{outOf(alone)}</span>
                </li>
              {/each}
            </ul>
          {/if}
          {#if lesson.misconceptions.length > 0}
            <ul role="list" class="card divided" aria-label="Misconceptions">
              {#each lesson.misconceptions as { name, resolved, toConfirm }, index (index)}
                <li class="row">
                  <button
                    type="button"
                    class="link grow"
                    dir="auto"
                    onclick={() => go({ screen: 'learner', learner, tab: 'misconceptions' })}
                  >
                    {name}
                  </button>
                  <Badge tone={resolved ? 'good' : 'warn'}>
                    {#if resolved}Sorted out{:else if toConfirm}Better: check next time{:else}Misconception to
                      repair{/if}
                  </Badge>
                </li>
              {/each}
            </ul>
          {/if}
          {#if lesson.notReached.length > 0}
            <p class="soft small">
              Not reached: {some([...new Set(lesson.notReached.map(({ name }) => name))])}.
            </p>
          {/if}
        </div>
        {#if lesson.nextWeek.length > 0}
          <section class="stack">
            <h2 class="eyebrow">Likely in a week</h2>
            {#each lesson.nextWeek as step (idOf(step))}<div class="row">
                <StepLabel {step} brief />
              </div>{/each}
          </section>
        {/if}
      </div>
    </Page>
    {#if noting}<NoteDialog {learner} session={lesson.session} onclose={() => (noting = false)} />{/if}
  {/snippet}
</Loaded>

<style>
  .columns {
    grid-template-columns: minmax(0, 1fr) 18rem;
    gap: var(--space-6);
  }

  .figures {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: var(--space-3);
  }

  .figures strong {
    display: block;
    font-size: var(--text-xl);
    line-height: 1.2;
  }

  li {
    padding: var(--space-2) var(--space-5);
  }
</style>
