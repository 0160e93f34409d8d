<script lang="ts">
  import { Printer } from '@lucide/svelte';
  import { paper, type Topic } from '../../api/paper';
  import Badge from '../../ui/Badge.svelte';
  import Button from '../../ui/Button.svelte';
  import { Outbox } from './outbox.svelte';
  import Outcome from './Outcome.svelte';

  const { learner, topics }: { learner: string; topics: Topic[] } = $props();
  const outbox = new Outbox();
  const ticks = $state<Record<string, boolean>>({});
  let questions = $state(10);
  let examples = $state(true);

  const idOf = ({ key }: Topic) => `${key.course}:${key.concept}`;
  const isChosen = (topic: Topic) => ticks[idOf(topic)] ?? topic.suggested;
  const chosen = $derived(topics.filter(isChosen).map(({ key }) => key));
  const kinds: Record<string, string> = {
    review: 'Review',
    check: 'Check',
    repair: 'Misconception',
    learn: 'In hand',
  };

  const print = () => outbox.save(() => paper.issue(learner, { questions, examples, topics: chosen }));
</script>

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
      {#each topics as topic (idOf(topic))}
        <label class="row">
          <input
            type="checkbox"
            bind:checked={() => isChosen(topic), (ticked) => (ticks[idOf(topic)] = ticked)}
          />
          <bdi class="grow clip" title={topic.name}>{topic.name}</bdi>
          <Badge>{topic.new ? 'Not taught yet' : kinds[topic.kind]}</Badge>
        </label>
      {/each}
    </fieldset>
    <div class="row wrap loose">
      <select aria-label="Length" bind:value={questions}>
        {#each [5, 10, 15, 20, 30] as length (length)}<option value={length}>
            {length} questions
          </option>{/each}
      </select>
      <label class="row"><input type="checkbox" bind:checked={examples} /> With worked examples</label>
    </div>
  {/if}
</section>

<style>
  legend {
    margin-bottom: var(--space-1);
    padding: 0;
  }

  label {
    min-height: 1.7rem;
  }
</style>
