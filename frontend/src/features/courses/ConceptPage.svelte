<!-- @component One concept's lesson and problems, as its file has them now. -->
<script lang="ts">
  import { Flag, HandHelping, Pencil, Shapes } from '@lucide/svelte';
  import type { Snippet } from 'svelte';
  import { query, type Key } from '../../api';
  import { studio, type Contents } from '../../api/studio';
  import { go } from '../../shell/route.svelte';
  import Badge from '../../ui/Badge.svelte';
  import Button from '../../ui/Button.svelte';
  import Empty from '../../ui/Empty.svelte';
  import { hotkeys } from '../../ui/hotkeys';
  import Loaded from '../../ui/Loaded.svelte';
  import { setMediaPlace } from '../../ui/media';
  import Page from '../../ui/Page.svelte';
  import Lessons from '../practice/Lessons.svelte';
  import Pick from './Pick.svelte';
  import { edit, lesson, place } from './place.svelte';
  import ProblemPreview from './ProblemPreview.svelte';
  import Scroller from './Scroller.svelte';
  import type { Watched } from './usage.svelte';

  const { key, usage, alarms }: { key: Key; usage: Watched; alarms: Snippet } = $props();
  const contents = query(() => studio.contents(key));
  const { course, dir = '', problems = [], lessons = [] } = $derived<Partial<Contents>>(contents.value ?? {});
  setMediaPlace(() => ({ course: course?.id ?? '', dir }));

  // A problem whose id has been edited is still known by its place in the list.
  let lastIndex = 0;
  const shown = $derived.by(() => {
    if (place.part === lesson && lessons.length > 0) return undefined;
    const index = problems.findIndex(({ id }) => id === place.part);
    if (index >= 0) lastIndex = index;
    return problems[Math.min(lastIndex, problems.length - 1)];
  });
  const results = $derived(new Map(usage.value?.problems.map((result) => [result.problem, result])));

  function step(by: number) {
    const next = (shown ? problems.indexOf(shown) : -1) + by;
    place.part = next < 0 ? lesson : (problems[next]?.id ?? place.part);
  }
  const open = () => course?.path && edit(course.path, shown?.line);
</script>

<svelte:window onkeydown={hotkeys({ j: () => step(1), k: () => step(-1), e: open })} />

<Page
  title={contents.value?.name ?? ''}
  subtitle={course &&
    `${course.name} · ${course.lastGood ? 'its last good version' : 'nothing you answer here is kept'}`}
  back={{ label: 'Back to the course', go: () => (place.inConcept = false) }}
>
  {#snippet actions()}
    {#if course?.path}
      <Button icon={Pencil} aria-keyshortcuts="e" onclick={open}>
        {shown ? `Edit at line ${shown.line}` : 'Open the file'}
      </Button>
    {/if}
  {/snippet}
  {@render alarms()}
  <Loaded query={contents}>
    {#snippet children(concept)}
      <div class="columns">
        <ul role="list" class="stack tight" aria-label="Lesson and problems">
          {#if lessons.length > 0}
            <li>
              <Pick name="Lesson" about="read first" chosen={!shown} onclick={() => (place.part = lesson)} />
            </li>
          {/if}
          {#each problems as { id, type, template } (id)}
            {const result = $derived(results.get(id))}
            <li>
              <Pick
                name={id}
                about={[type, template && 'varies', result && `${result.percent}% right`]
                  .filter(Boolean)
                  .join(' · ')}
                chosen={id === shown?.id}
                onclick={() => (place.part = id)}
              >
                {#if result?.flag}<Badge tone="warn" icon={Flag}>To check</Badge>{/if}
              </Pick>
            </li>
          {/each}
        </ul>
        {#if shown}
          {#key shown.id}
            <ProblemPreview key={concept.key} problem={shown.id} {usage} result={results.get(shown.id)} />
          {/key}
        {:else if lessons.length > 0}
          <Scroller label="Lesson" class="stack loose padded"><Lessons {lessons} /></Scroller>
        {:else if concept.program}
          <Empty
            icon={HandHelping}
            title="A therapy target"
            text="It is taught by its program, which the program editor shows."
          >
            <Button
              onclick={() => go({ screen: 'editor', course: concept.key.course, program: concept.program })}
            >
              Open its program
            </Button>
          </Empty>
        {:else}
          <Empty
            icon={Shapes}
            title="No lesson or problems yet"
            text="Give this concept an instruction or some problems in the course file, and save it."
          />
        {/if}
      </div>
    {/snippet}
  </Loaded>
</Page>

<style>
  .columns {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / 12.5rem minmax(0, 1fr);
    gap: var(--space-3);
    min-height: 18rem;
  }

  ul[role] {
    overflow-y: auto;
  }
</style>
