<script lang="ts">
  import { courses, query } from '../../api';
  import Loaded from '../../ui/Loaded.svelte';
  import Notice from '../../ui/Notice.svelte';
  import { count } from '../../ui/text';
  import CourseGraph from '../map/CourseGraph.svelte';

  const { id }: { id: string } = $props();
  const outline = query(() => courses.outline(id));
</script>

<Loaded query={outline}>
  {#snippet children({ course, map })}
    <div class="stack tight">
      <h2 dir="auto">{course.name}</h2>
      {#if course.description}<p class="soft about" dir="auto">{course.description}</p>{/if}
    </div>
    {#if course.lastGood}<Notice tone="warn">
        Its file has errors, so the last good version stays in use.
      </Notice>{/if}
    <CourseGraph {map}>
      <div class="small grow">
        <p class="clip">
          {count(course.concepts, 'concept')} · {count(course.problems, 'problem')}{course.version &&
            ` · version ${course.version}`}
        </p>
        <p class="soft clip path" title={course.path}><bdi>{course.path || 'Built in'}</bdi></p>
      </div>
    </CourseGraph>
  {/snippet}
</Loaded>

<style>
  .about {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  /* Clips the start, since the file's own name matters most. */
  .path {
    direction: rtl;
    text-align: left;
  }
</style>
