<script lang="ts" module>
  // Kept while a target's page is open, so that Back returns to its program.
  let chosen = $state<string>();
</script>

<script lang="ts">
  import { TriangleAlert } from '@lucide/svelte';
  import type { Snippet } from 'svelte';
  import { query } from '../../api';
  import { visits } from '../../api/visit';
  import Badge from '../../ui/Badge.svelte';
  import Loaded from '../../ui/Loaded.svelte';
  import Meter from '../../ui/Meter.svelte';
  import ProgramDetail from './ProgramDetail.svelte';

  const {
    learner,
    course,
    children: courseChoice,
  }: { learner: string; course: string; children: Snippet } = $props();
  const all = query(() => visits.programs(learner));
  const programs = $derived(
    (all.value ?? []).filter(({ key }) => key.course === course).toSorted((a, b) => +b.begun - +a.begun),
  );
  const current = $derived(programs.find(({ key }) => key.program === chosen) ?? programs[0]);
</script>

<Loaded query={all}>
  <div class="columns">
    <div class="stack side">
      {@render courseChoice()}
      <ul role="list" class="stack tight" aria-label="Programs">
        {#each programs as program (program.key.program)}
          {const { name, begun, mastered, targets, proposals, patterns } = $derived(program)}
          <li>
            <button
              type="button"
              class="stack tight"
              aria-current={program === current}
              onclick={() => (chosen = program.key.program)}
            >
              <span class="row">
                <strong class="grow" dir="auto">{name}</strong>
                {#if patterns.length > 0}<TriangleAlert
                    size={15}
                    color="var(--warn)"
                    role="img"
                    aria-label="Has an error pattern"
                  />{/if}
                {#if proposals.length > 0}<Badge tone="good">{proposals.length} proposed</Badge>{/if}
              </span>
              <span class="soft small">
                {begun ? `${mastered} of ${targets.length} mastered` : 'Not begun'}
              </span>
              {#if begun}<Meter value={mastered} of={targets.length} />{/if}
            </button>
          </li>
        {/each}
      </ul>
    </div>
    {#if current}{#key current.key.program}<ProgramDetail {learner} program={current} />{/key}{/if}
  </div>
</Loaded>

<style>
  .columns {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / 17rem minmax(0, 1fr);
    gap: var(--space-3);
    min-height: 22rem;
  }

  .side > :global(:first-child) {
    flex: none;
  }

  ul[role] {
    position: relative;
    padding-right: var(--space-3);
    overflow-y: auto;
  }

  button {
    align-items: stretch;
    width: 100%;
    padding: var(--space-2) var(--space-3);
    border: 1px solid transparent;
    border-radius: var(--radius);
    outline-offset: -2px;
    line-height: 1.25;
  }

  button:hover {
    background: var(--sunken);
  }

  button[aria-current='true'] {
    border-color: var(--accent);
    background: var(--surface);
  }
</style>
