<script lang="ts">
  import { ArrowLeftRight, CalendarDays, ListTodo, Plus, RotateCcw } from '@lucide/svelte';
  import { lessons } from '../../../api';
  import type { Plan, Step } from '../../../api/go/lessons';
  import Badge from '../../../ui/Badge.svelte';
  import Button from '../../../ui/Button.svelte';
  import { editable } from '../../../ui/editable.svelte';
  import Empty from '../../../ui/Empty.svelte';
  import { hotkeys } from '../../../ui/hotkeys';
  import Reorder from '../../../ui/Reorder.svelte';
  import { count } from '../../../ui/text';
  import { attempt, type Toast } from '../../../ui/toasts.svelte';
  import LookAhead from './LookAhead.svelte';
  import StepLabel from './StepLabel.svelte';
  import StepPicker from './StepPicker.svelte';
  import { idOf, minutesOf, titleOf } from './steps';
  import Then from './Then.svelte';

  const { learner, plan }: { learner: string; plan: Plan } = $props();
  // Shown ahead of the write, so that one edit can follow another at once.
  const planned = editable(() => plan.steps);
  const steps = $derived(planned.value);
  /** The place of the step to swap, or the end of the list for a new one. */
  let picking = $state<number>();
  let looking = $state(false);
  const add = () => (picking = steps.length);

  const lengths = $derived(
    [...new Set([5, 10, 15, 20, 25, 30, 35, 40, 45, 50, 55, 60, 75, 90, 120, 180, 240, plan.minutes])].sort(
      (a, b) => a - b,
    ),
  );
  const spare = $derived(plan.minutes - minutesOf([...steps, ...plan.visit]));

  function undoable(text: string): Toast {
    const [minutes, before] = [plan.minutes, steps];
    return { text, undo: () => lessons.prepare(learner, minutes, before) };
  }

  function keep(edited: Step[], done?: Toast) {
    attempt(() => planned.store(edited, () => lessons.prepare(learner, plan.minutes, edited)), done);
  }

  const replan = (minutes: number) =>
    attempt(() => lessons.replan(learner, minutes), plan.edited ? undoable('Planned afresh.') : undefined);

  let heading: HTMLElement;

  function drop(index: number, { name }: Step) {
    keep(steps.toSpliced(index, 1), undoable(`Dropped ${name}.`));
    heading.focus({ preventScroll: true });
  }

  function time(index: number, step: Step, input: HTMLInputElement) {
    if (input.reportValidity()) keep(steps.with(index, { ...step, minutes: input.valueAsNumber }));
    else input.value = String(step.minutes);
  }
</script>

<svelte:window onkeydown={hotkeys({ a: add })} />

<section class="card" aria-label="The plan">
  <div class="tools row">
    <h2 tabindex="-1" bind:this={heading}>Next lesson</h2>
    <select aria-label="Length of the lesson" bind:value={() => plan.minutes, replan}>
      {#each lengths as minutes (minutes)}<option value={minutes}>{minutes} minutes</option>{/each}
    </select>
    <span class="grow" role="status">
      {#if spare < 0}
        <Badge tone="warn">{count(-spare, 'minute')} over</Badge>
      {:else if spare > 0 && steps.length > 0 && plan.later.length === 0}
        <Badge>{count(spare, 'minute')} to spare</Badge>
      {/if}
    </span>
    {#if plan.edited}
      <Button look="quiet" icon={RotateCcw} onclick={() => replan(plan.minutes)}>Plan afresh</Button>
    {/if}
    <Button look="quiet" icon={CalendarDays} onclick={() => (looking = true)}>Look ahead…</Button>
    <Button icon={Plus} onclick={add}>Add a step</Button>
  </div>

  {#if steps.length + plan.visit.length === 0}
    <Empty
      icon={ListTodo}
      title="Nothing planned"
      text={plan.edited ? 'Add a step, or plan afresh.' : plan.notes.join(' ')}
    />
  {:else}
    <ol role="list" aria-label="Steps">
      {#each steps as step, index (idOf(step))}
        {const title = $derived(titleOf(step))}
        <li class="row">
          <StepLabel {step} />
          <label class="row tight soft small">
            <input
              type="number"
              min="1"
              max="240"
              required
              aria-label="Minutes for {title}"
              value={step.minutes}
              onchange={({ currentTarget }) => time(index, step, currentTarget)}
            /> min
          </label>
          <Button
            look="quiet"
            size="small"
            icon={ArrowLeftRight}
            aria-label="Swap {title}"
            onclick={() => (picking = index)}
          />
          <Reorder
            name={title}
            {index}
            length={steps.length}
            onmove={(to) => keep(steps.toSpliced(index, 1).toSpliced(to, 0, step))}
            onremove={() => drop(index, step)}
          />
        </li>
      {/each}
      {#each plan.visit as step (idOf(step))}
        <li class="row">
          <StepLabel {step} /><span class="soft small">{step.minutes} min, in a visit</span>
        </li>
      {/each}
    </ol>
    {#if plan.later.length > 0}<div class="then stack"><Then steps={plan.later} /></div>{/if}
    {#if plan.notes.length > 0}<p class="notes soft small">{plan.notes.join(' ')}</p>{/if}
  {/if}
</section>

{#if looking}<LookAhead {learner} onclose={() => (looking = false)} />{/if}
{#if picking !== undefined}
  {const place = $derived(picking)}
  <StepPicker
    {learner}
    planned={steps}
    replacing={steps[place]}
    onpick={(step) => keep(steps.toSpliced(place, 1, step))}
    onclose={() => (picking = undefined)}
  />
{/if}

<style>
  .tools {
    gap: var(--space-3);
    padding: var(--space-3) var(--space-3) var(--space-3) var(--space-4);
  }

  li,
  .then,
  .notes {
    padding: var(--space-2) var(--space-3) var(--space-2) var(--space-4);
    border-top: 1px solid var(--line);
  }

  .then {
    padding-block: var(--space-3);
  }

  input {
    width: 4.25rem;
    padding-inline: var(--space-2) var(--space-1);
    color: var(--ink);
  }
</style>
