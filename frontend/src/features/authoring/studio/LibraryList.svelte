<script lang="ts">
  import { CircleAlert } from '@lucide/svelte';
  import type { Course } from '../../../api';
  import type { Group } from '../../../api/go/studio';
  import Badge from '../../../ui/Badge.svelte';
  import { count } from '../../../ui/text';
  import Pick from './Pick.svelte';
  import { showCourse } from './place.svelte';

  const { courses, current, warnings }: { courses: Course[]; current?: Course; warnings: Group[] } = $props();

  function about({ id, concepts, path }: Course) {
    const warned = warnings.find(({ course }) => course === id);
    return [count(concepts, 'concept'), !path && 'built in', warned && count(warned.count, 'warning')]
      .filter(Boolean)
      .join(' · ');
  }
</script>

<ul role="list" class="stack tight" aria-label="Library">
  {#each courses as course, i (course.id)}
    <li>
      {#if course.academy && course.academy !== courses[i - 1]?.academy}
        <h2 class="eyebrow">{course.academy}</h2>
      {/if}
      <div class={{ member: course.academy }}>
        <Pick
          name={course.name}
          about={about(course)}
          chosen={course === current}
          onclick={() => showCourse(course.id)}
        >
          {#if course.lastGood}<Badge tone="bad" icon={CircleAlert}>Has errors</Badge>{/if}
        </Pick>
      </div>
    </li>
  {/each}
</ul>

<style>
  ul[role] {
    padding-right: var(--space-3);
    overflow-y: auto;
  }

  .eyebrow {
    padding: var(--space-3) var(--space-3) var(--space-2);
  }

  .member {
    padding-left: var(--space-3);
  }
</style>
