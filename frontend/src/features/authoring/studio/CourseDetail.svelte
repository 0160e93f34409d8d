<script lang="ts">
  import { Copy, HandHelping, Pencil } from '@lucide/svelte';
  import { courses, query, templatesCourse } from '../../../api';
  import type { Group } from '../../../api/go/studio';
  import { go } from '../../../shell/route.svelte';
  import Button from '../../../ui/Button.svelte';
  import { hotkeys } from '../../../ui/hotkeys';
  import Loaded from '../../../ui/Loaded.svelte';
  import Menu from '../../../ui/Menu.svelte';
  import Segments from '../../../ui/Segments.svelte';
  import { count } from '../../../ui/text';
  import { removeFolder } from '../../courses/library/folders';
  import CourseGraph from '../../courses/map/CourseGraph.svelte';
  import Completion from './Completion.svelte';
  import CopyCourse from './CopyCourse.svelte';
  import { edit, place, showConcept } from './place.svelte';
  import PlacementSimulation from './PlacementSimulation.svelte';
  import Results from './Results.svelte';
  import type { Watched } from './usage.svelte';
  import Warnings from './Warnings.svelte';

  const { id, warnings, usage }: { id: string; warnings: Group[]; usage: Watched } = $props();
  const outline = query(() => courses.outline(id));
  let dialog = $state<'copy' | 'completion'>();
  const close = () => (dialog = undefined);
  const open = () => outline.value?.course.path && edit(outline.value.course.path);

  const warned = $derived(warnings.reduce((sum, group) => sum + group.count, 0));
  const flagged = $derived(usage.value?.problems.filter(({ flag }) => flag).length);
  // Only problems have results or can be asked in a placement, and a course of programs has none.
  const views = $derived(
    (
      [
        ['concepts', 'Concepts'],
        ['results', flagged ? `Results (${flagged} to check)` : 'Results'],
        ['placement', 'Placement'],
        ['warnings', warned ? `Warnings (${warned})` : 'Warnings'],
      ] as const
    ).filter(([name]) => outline.value?.course.problems || name === 'concepts' || name === 'warnings'),
  );
  const view = $derived(views.some(([name]) => name === place.view) ? place.view : 'concepts');
</script>

<svelte:window onkeydown={hotkeys({ e: open })} />

<Loaded query={outline}>
  {#snippet children({ course, map, added })}
    <div class="stack tight">
      <h2 dir="auto">{course.name}</h2>
      {#if course.lastGood}
        <p class="soft">Its file has errors, so the last good version stays in use.</p>
      {:else if course.description}
        <p class="soft clip" dir="auto" title={course.description}>{course.description}</p>
      {/if}
    </div>
    <div class="row wrap">
      <Segments label="Show" options={views} bind:value={() => view, (chosen) => (place.view = chosen)} />
      <span class="grow"></span>
      {#if course.programs > 0 || course.id === templatesCourse}
        <Button icon={HandHelping} onclick={() => go({ screen: 'editor', course: course.id })}>
          Edit programs
        </Button>
      {/if}
      {#if course.path}
        <Button icon={Pencil} aria-keyshortcuts="e" onclick={open}>Open the file</Button>
        <Menu
          label="More for this course"
          items={[
            { label: 'Set up completion in your editor', run: () => (dialog = 'completion') },
            ...(added
              ? [{ label: 'Remove its folder from the library', run: () => removeFolder(added) }]
              : []),
          ]}
        />
      {:else}
        <Button icon={Copy} onclick={() => (dialog = 'copy')}>Copy to edit</Button>
      {/if}
    </div>
    {#if view === 'results'}
      <Results course={course.id} {usage} />
    {:else if view === 'placement'}
      <div class="fill"><PlacementSimulation course={course.id} /></div>
    {:else if view === 'warnings'}
      <Warnings groups={warnings} />
    {:else}
      <CourseGraph {map} bare start={place.concept} onopen={(concept) => showConcept(course.id, concept.id)}>
        <div class="small grow">
          <p class="clip">
            {count(course.concepts, 'concept')} · {course.programs > course.problems
              ? count(course.programs, 'program')
              : count(course.problems, 'problem')}{course.version && ` · version ${course.version}`}
          </p>
          <p class="soft clip path" title={course.path}><bdi>{course.path || 'Built in'}</bdi></p>
        </div>
      </CourseGraph>
    {/if}
    {#if dialog === 'copy'}
      <CopyCourse {course} onclose={close} />
    {:else if dialog}
      <Completion file={course.path} onclose={close} />
    {/if}
  {/snippet}
</Loaded>

<style>
  .fill {
    display: grid;
    flex: 1 0 auto;
  }

  /* Clips the start, since the file's own name matters most. */
  .path {
    direction: rtl;
    text-align: left;
  }
</style>
