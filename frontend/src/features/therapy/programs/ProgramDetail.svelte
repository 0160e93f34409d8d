<script lang="ts">
  import { Pin, SlidersHorizontal, TriangleAlert } from '@lucide/svelte';
  import { editor, ownCourse } from '../../../api';
  import { Phase } from '../../../api/go/program';
  import type { Pacing, Program, Target, Trend } from '../../../api/go/visit';
  import { go } from '../../../shell/route.svelte';
  import Badge from '../../../ui/Badge.svelte';
  import Button from '../../../ui/Button.svelte';
  import Menu from '../../../ui/Menu.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import { attempt } from '../../../ui/toasts.svelte';
  import { drafts } from '../editor/draft.svelte';
  import ProgramMenu from '../editor/ProgramMenu.svelte';
  import TuningDialog from '../editor/TuningDialog.svelte';
  import { changePhases, phaseNames, supportName } from './phases';
  import PromptOverrideDialog from './PromptOverrideDialog.svelte';
  import Proposals from './Proposals.svelte';
  import Recent from './Recent.svelte';
  import Stops from './Stops.svelte';

  const { learner, program, trend }: { learner: string; program: Program; trend?: Trend } = $props();
  let tuning = $state(false);
  let overriding = $state.raw<{ name: string; pacing: Pacing }>();

  const taught = $derived(
    program.targets.some(({ phase }) => phase !== Phase.Waiting && phase !== Phase.Baseline),
  );
  const prompted = $derived(program.targets.some(({ prompt }) => prompt));
  const ref = $derived({ learner, ...program.key });
  const own = $derived(ref.course === ownCourse);
  const first = $derived([
    own
      ? { label: 'Edit the program', run: () => drafts.open(() => editor.open(ref)) }
      : {
          label: 'Make their own copy to change',
          run: () => drafts.open(() => editor.copy(ref, { learner })),
        },
  ]);

  const moves: [Phase, string][] = [
    [Phase.Baseline, 'Take a baseline'],
    [Phase.Teaching, 'Teach it (reopens a mastered target)'],
    [Phase.Generalisation, 'Move to generalisation'],
    [Phase.Maintenance, 'Move to maintenance'],
    [Phase.Known, 'Close as already known'],
    [Phase.Hold, 'Put on hold'],
  ];

  function movesOf({ key, name, phase, held }: Target) {
    const offered: [Phase, string][] =
      phase === Phase.Hold ? [[held, 'Take off hold']] : moves.filter(([to]) => to !== phase);
    return offered.map(([to, label]) => ({
      label,
      run: () =>
        attempt(() => changePhases(learner, [{ key, name, to, reason: 'Chosen by the instructor.' }])),
    }));
  }

  const toneOf = (phase: Phase) =>
    [Phase.Waiting, Phase.Hold, Phase.Baseline, Phase.Teaching].includes(phase) ? 'neutral' : 'good';
</script>

{#snippet override(name: string, pacing: Pacing)}
  <Button
    size="small"
    icon={pacing.pinned ? Pin : undefined}
    title={pacing.why}
    onclick={() => (overriding = { name, pacing })}
  >
    <span class="small">{supportName(pacing.support)}</span><span class="unseen">
      {pacing.pinned ? ', pinned,' : ''} for {name}
    </span>
  </Button>
{/snippet}

<section class="card stack" tabindex="-1" aria-label={program.name}>
  <div class="row">
    <h2 class="grow" dir="auto">{program.name}</h2>
    {#if program.tuned}<Badge>Own settings</Badge>{/if}
    <Button size="small" icon={SlidersHorizontal} onclick={() => (tuning = true)}>
      Settings for this learner
    </Button>
    <ProgramMenu label="More for this program" {ref} name={program.name} editable={own} {first} />
  </div>
  {#if program.notes}
    <details class="small" open={!program.begun}>
      <summary>How it is taught</summary>
      <p class="soft" dir="auto">{program.notes}</p>
    </details>
  {/if}
  {#if !program.begun}<Notice>
      Tick this program when you start a visit, and its first targets open.
    </Notice>{/if}
  {#if trend?.stops.length}<Stops {learner} stops={trend.stops} />{/if}
  <Proposals
    proposals={program.proposals}
    onaccept={(changes) => attempt(() => changePhases(learner, changes))}
  />
  {#if program.array}
    <div class="row">
      {@render override(program.name, program.array)}
      <p class="soft small grow">{program.array.why}</p>
    </div>
  {/if}

  <table>
    <thead>
      <tr>
        <th>Target</th><th>Phase</th>{#if taught}<th>Independent</th>{/if}{#if program.begun}<th>
            Where it stands
          </th>{/if}{#if prompted}<th>Next prompt</th>{/if}<td></td>
      </tr>
    </thead>
    <tbody>
      {#each program.targets as target (target.key.concept)}
        <tr>
          <td>
            <button
              type="button"
              class="link"
              dir="auto"
              onclick={() => go({ screen: 'concept', learner, key: target.key })}
            >
              {target.name}
            </button>
          </td>
          <td>
            <span class="stack tight badges">
              <Badge tone={toneOf(target.phase)}>{phaseNames[target.phase]}</Badge>{#if target.stuck}<Badge
                  tone="warn"
                  icon={TriangleAlert}
                >
                  Stuck
                </Badge>{/if}
            </span>
          </td>
          {#if taught}<td class="recent">
              <Recent percents={trend?.recent[target.key.concept] ?? []} />
            </td>{/if}
          {#if program.begun}<td class="soft small state">
              {#if target.phase !== Phase.Waiting}
                <span class="counts">{target.counts}</span>
                {#if target.stuck}<span class="stuck">{target.stuck}</span>{/if}
                {target.state}
              {/if}
            </td>{/if}
          {#if prompted}<td class="prompt">
              {#if target.prompt}{@render override(target.name, target.prompt)}{/if}
            </td>{/if}
          <td><Menu label="Change the phase of {target.name}" look="quiet" items={movesOf(target)} /></td>
        </tr>
      {/each}
    </tbody>
  </table>
  {#if trend?.patterns.length}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
    <div class="stack tight small patterns" tabindex="0" role="group" aria-label="Error patterns">
      {#each trend.patterns as text (text)}<Notice tone="warn">{text}</Notice>{/each}
    </div>
  {/if}
</section>

{#if tuning}<TuningDialog
    {learner}
    course={program.key.course}
    program={program.key.program}
    onclose={() => (tuning = false)}
  />{/if}
{#if overriding}<PromptOverrideDialog
    {learner}
    {...overriding}
    levels={program.levels}
    onclose={() => (overriding = undefined)}
  />{/if}

<style>
  section:has(.patterns) {
    scroll-padding-bottom: 40%;
  }

  section {
    position: relative;
    padding: var(--space-4) var(--space-4) var(--space-2) var(--space-5);
    overflow-y: auto;
  }

  :is(td, th) {
    padding: var(--space-1) var(--space-3) var(--space-1) 0;
  }

  td:first-child {
    min-width: 8.5rem;
    line-height: 1.25;
  }

  td:last-child {
    width: 1px;
    padding-right: 0;
  }

  summary {
    width: fit-content;
    font-weight: 600;
  }

  details p {
    margin-top: var(--space-1);
    white-space: pre-line;
  }

  /* Both of these are filled a moment after the rest, and must not move it. */
  .recent {
    width: 6.5rem;
    min-width: 6.5rem;
  }

  .patterns {
    position: sticky;
    bottom: calc(-1 * var(--space-2));
    flex: none;
    max-height: 40%;
    padding-block: var(--space-2);
    overflow-y: auto;
    background: var(--surface);
    outline-offset: -2px;
  }

  .state {
    width: 44%;
    line-height: 1.25;
  }

  .badges {
    align-items: start;
  }

  .counts {
    color: var(--ink);
  }

  .stuck {
    display: block;
    color: var(--warn);
  }

  .prompt,
  th {
    white-space: nowrap;
  }
</style>
