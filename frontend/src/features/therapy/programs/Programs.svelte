<script lang="ts">
  import { Copy, Hand, Plus, TriangleAlert } from '@lucide/svelte';
  import type { Snippet } from 'svelte';
  import { query, visits } from '../../../api';
  import type { Program } from '../../../api/go/visit';
  import { go } from '../../../shell/route.svelte';
  import Badge from '../../../ui/Badge.svelte';
  import Button from '../../../ui/Button.svelte';
  import Loaded from '../../../ui/Loaded.svelte';
  import Meter from '../../../ui/Meter.svelte';
  import { rove } from '../../../ui/rove';
  import { chosen } from '../editor/chosen.svelte';
  import NewProgram from '../editor/NewProgram.svelte';
  import { idOf, inOrder } from './order';
  import ProgramDetail from './ProgramDetail.svelte';

  interface Props {
    learner: string;
    course: string;
    /** Leads to the learner's courses that have no programs. */
    courseChoice?: Snippet;
  }

  const { learner, course, courseChoice }: Props = $props();
  const all = query(() => visits.programs(learner));
  const trends = query(() => visits.trends(learner));
  const trendOf = (program: Program) => trends.value?.find(({ key }) => idOf(key) === idOf(program.key));
  const programs = $derived(inOrder(all.value));
  const wanted = $derived(chosen.learner === learner && chosen.key && idOf(chosen.key));
  const current = $derived(
    programs.find(({ key }) => idOf(key) === wanted) ??
      programs.find(({ key }) => key.course === course) ??
      programs[0],
  );
  const groupOf = (program?: Program) => (program?.begun ? 'Begun' : program?.courseName);
  const reveal = (node: HTMLElement) => node.scrollIntoView({ block: 'nearest' });
  let starting = $state(false);
</script>

<Loaded query={all}>
  <div class="panes">
    <div class="stack side">
      {@render courseChoice?.()}
      <ul role="list" class="stack tight" aria-label="Programs" {@attach rove('button')}>
        {#each programs as program, index (idOf(program.key))}
          {const { name, begun, mastered, targets, proposals } = $derived(program)}
          {const stuck = $derived(targets.filter((target) => target.stuck).length)}
          <li>
            {#if groupOf(program) !== groupOf(programs[index - 1])}<p class="eyebrow clip">
                {groupOf(program)}
              </p>{/if}
            <button
              type="button"
              class="stack tight pick"
              aria-current={program === current}
              onclick={() => Object.assign(chosen, { learner, key: program.key })}
              {@attach program === current && reveal}
            >
              <span class="row">
                <strong class="grow" dir="auto">{name}</strong>
                {#if trendOf(program)?.patterns.length}<TriangleAlert
                    size={15}
                    color="var(--warn)"
                    role="img"
                    aria-label="Has an error pattern"
                  />{/if}
                {#if trendOf(program)?.stops[0]?.recent}<Hand
                    size={15}
                    color="var(--warn)"
                    role="img"
                    aria-label="Was stopped lately"
                  />{/if}
                {#if proposals.length > 0}<Badge tone="good">{proposals.length} proposed</Badge>{/if}
              </span>
              {#if begun}
                <span class="soft small">
                  {mastered} of {targets.length} mastered{stuck > 0 ? ` · ${stuck} stuck` : ''}
                </span>
                <Meter value={mastered} of={targets.length} />
              {/if}
            </button>
          </li>
        {/each}
      </ul>
      <Button icon={Plus} onclick={() => (starting = true)}>New program</Button>
      <Button icon={Copy} onclick={() => go({ screen: 'editor', learner })}>Copy a program</Button>
    </div>
    {#if current}{#key idOf(current.key)}<ProgramDetail
          {learner}
          program={current}
          trend={trendOf(current)}
        />{/key}{/if}
  </div>
</Loaded>

{#if starting}<NewProgram {learner} onclose={() => (starting = false)} />{/if}

<style>
  .panes {
    grid-template-columns: 17rem minmax(0, 1fr);
    min-height: 22rem;
  }

  .side > :global(select) {
    flex: none;
  }

  ul[role] {
    position: relative;
    overflow-y: auto;
  }

  .eyebrow {
    padding: var(--space-1) var(--space-3);
  }

  li + li .eyebrow {
    margin-top: var(--space-2);
  }

  button {
    align-items: stretch;
    line-height: 1.25;
    scroll-margin-top: var(--space-6);
  }
</style>
