<script lang="ts">
  import { Plus, Printer } from '@lucide/svelte';
  import { paper } from '../../../api';
  import type { Topic } from '../../../api/go/homework';
  import Badge from '../../../ui/Badge.svelte';
  import Button from '../../../ui/Button.svelte';
  import { hotkeys } from '../../../ui/hotkeys';
  import Notice from '../../../ui/Notice.svelte';
  import { Outbox } from '../../records/printing/outbox.svelte';
  import Outcome from '../../records/printing/Outcome.svelte';
  import PickDialog from '../lessons/PickDialog.svelte';

  const { learner, topics }: { learner: string; topics: Topic[] } = $props();
  const outbox = new Outbox();
  const ticks = $state<Record<string, boolean>>({});
  let questions = $state(10);
  let examples = $state(true);

  const idOf = ({ key }: Topic) => `${key.course}:${key.concept}`;
  const isChosen = (topic: Topic) => ticks[idOf(topic)] ?? topic.suggested;
  const chosen = $derived(topics.filter(isChosen).map(({ key }) => key));
  const listed = $derived(topics.filter((topic) => topic.planned || idOf(topic) in ticks));
  const others = $derived(topics.filter((topic) => !listed.includes(topic)));
  const kinds: Record<string, string> = {
    review: 'Review',
    check: 'Check',
    repair: 'Misconception',
    learn: 'In hand',
  };

  function roleOf(topic: Topic) {
    if (topic.new) return 'Not taught yet';
    if (topic.toConfirm > 0) return 'To confirm';
    return topic.planned ? kinds[topic.kind] : 'Added';
  }

  let length = $state<HTMLInputElement>();
  let adding = $state(false);

  function print() {
    if (chosen.length > 0 && length?.reportValidity())
      void outbox.save(() => paper.issue(learner, { questions, examples, topics: chosen }));
  }
</script>

<svelte:window onkeydown={hotkeys({ h: print })} />

<section class="card padded stack" aria-label="Homework">
  <div class="row">
    <h2 class="grow">Homework</h2>
    {#if topics.length > 0}
      <Button look="primary" icon={Printer} disabled={chosen.length === 0} onclick={print}>
        Print homework
      </Button>
    {/if}
  </div>
  <Outcome {outbox} />
  {#if topics.length === 0}
    <p class="soft small">
      Worksheets are drawn from the lesson plan. Enrol this learner in a course with problems to print one.
    </p>
  {:else}
    <fieldset>
      <legend class="soft small">From the plan, with fresh numbers and a separate key</legend>
      {#each listed as topic (idOf(topic))}
        <label class="row">
          <input
            type="checkbox"
            bind:checked={() => isChosen(topic), (ticked) => (ticks[idOf(topic)] = ticked)}
          />
          <bdi class="grow clip" title={topic.name}>{topic.name}</bdi>
          <Badge>{roleOf(topic)}</Badge>
        </label>
      {/each}
    </fieldset>
    <div class="row wrap">
      <label class="row">
        <input type="number" min="1" max="60" required bind:this={length} bind:value={questions} /> questions
      </label>
      <label class="row grow examples">
        <input type="checkbox" bind:checked={examples} /> Worked examples
      </label>
      <Button
        look="quiet"
        size="small"
        icon={Plus}
        disabled={others.length === 0}
        onclick={() => (adding = true)}
      >
        Add a topic
      </Button>
    </div>
    {#if questions > 0 && questions < chosen.length}
      <Notice>
        Only {questions} of these {chosen.length} topics will fit. Ask for more questions, or untick some.
      </Notice>
    {/if}
  {/if}
</section>

{#if adding}
  <PickDialog
    title="Add a topic"
    groups={{
      'Taught already': others.filter((topic) => !topic.new),
      'Not taught yet': others.filter((topic) => topic.new),
    }}
    none="Every topic is listed already."
    onpick={(topic) => (ticks[idOf(topic)] = true)}
    onclose={() => (adding = false)}
  >
    {#snippet label({ name })}<bdi>{name}</bdi>{/snippet}
  </PickDialog>
{/if}

<style>
  [type='number'] {
    width: 4.25rem;
    padding-inline: var(--space-2) var(--space-1);
  }

  .examples {
    margin-left: var(--space-3);
  }

  label {
    min-height: 1.7rem;
  }
</style>
