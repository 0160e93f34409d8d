<script lang="ts">
  import { Printer } from '@lucide/svelte';
  import { untrack } from 'svelte';
  import { paper, query } from '../../../api';
  import { Reader } from '../../../api/go/reports';
  import Button from '../../../ui/Button.svelte';
  import { daysAgo } from '../../../ui/day';
  import Field from '../../../ui/Field.svelte';
  import { hotkeys } from '../../../ui/hotkeys';
  import Notice from '../../../ui/Notice.svelte';
  import Segments from '../../../ui/Segments.svelte';
  import { dayName, some } from '../../../ui/text';
  import { Outbox } from '../../records/printing/outbox.svelte';
  import Outcome from '../../records/printing/Outcome.svelte';
  import { writingFor } from './writing.svelte';

  const { learner }: { learner: string } = $props();
  const outbox = new Outbox();
  const writing = untrack(() => writingFor(learner));
  const period = $derived({ reader: writing.reader, from: writing.from, to: writing.to });
  const draft = query(() => paper.draft(learner, { ...period, summary: '', words: '' }));

  const readers = [
    [Reader.Parent, 'For a parent'],
    [Reader.Supervisor, 'For a supervisor'],
  ] as const;
  const spans = [
    ['Last 4 weeks', daysAgo(27)],
    ['Last 12 weeks', daysAgo(83)],
    ['Since the start', ''],
  ] as const;
  let byDates = $state(false);
  const span = $derived(
    !byDates && writing.to === daysAgo(0) ? spans.findIndex(([, from]) => from === writing.from) : -1,
  );

  function chooseSpan(index: number) {
    byDates = index < 0;
    if (byDates) writing.from ||= draft.value?.from ?? '';
    else {
      writing.from = spans[index]?.[1] ?? '';
      writing.to = daysAgo(0);
    }
  }

  async function print() {
    const { words, summary = '' } = writing;
    if (await outbox.save(() => paper.report(learner, { ...period, summary, words })))
      writing.savedWords = words;
  }
</script>

<svelte:window onkeydown={hotkeys({ r: !draft.failure && print })} />

<section class="card padded stack" aria-label="Progress report">
  <div class="row">
    <h2 class="grow">Progress report</h2>
    <Button look="primary" icon={Printer} disabled={!!draft.failure} onclick={print}>Print the report</Button>
  </div>
  <Outcome {outbox} />
  <div class="row wrap">
    <Segments label="Reader" options={readers} bind:value={writing.reader} />
    <select aria-label="Period" bind:value={() => span, chooseSpan}>
      {#each spans as [name], index (name)}<option value={index}>{name}</option>{/each}
      <option value={-1}>Choose dates</option>
    </select>
  </div>
  {#if span < 0}
    <div class="row wrap">
      <Field label="From {writing.from ? dayName(writing.from) : 'the start'}">
        <input type="date" class="day" max={daysAgo(0)} bind:value={writing.from} />
      </Field>
      <Field label="To {writing.to ? dayName(writing.to) : 'today'}">
        <input type="date" class="day" max={daysAgo(0)} bind:value={writing.to} />
      </Field>
    </div>
  {/if}
  {#if draft.failure}
    <Notice tone="bad">{draft.failure.message}</Notice>
  {:else if draft.value}
    {const { summary, lists } = $derived(draft.value)}
    <dl class="small">
      {#each lists as { title, names } (title)}
        <dt class="soft">{title}</dt>
        <dd class="clip" title={names.join(', ')}>{some(names, 2) || 'None'}</dd>
      {/each}
    </dl>
    <Field label="Summary">
      <textarea rows="3" bind:value={() => writing.summary ?? summary, (edited) => (writing.summary = edited)}
      ></textarea>
    </Field>
    {#if (writing.summary ?? summary) !== summary}
      <p class="row soft small">
        <span class="grow">As you edited it, whatever the period.</span>
        <Button look="quiet" size="small" onclick={() => (writing.summary = undefined)}>
          Draft it again
        </Button>
      </p>
    {/if}
  {/if}
  <Field label="Your own words" hint="Your notes and other learners never appear in a report.">
    <textarea
      rows="3"
      dir="auto"
      placeholder="What went well, and how to help at home"
      bind:value={writing.words}></textarea>
  </Field>
</section>

<style>
  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    column-gap: var(--space-3);
  }

  textarea {
    resize: vertical;
  }
</style>
