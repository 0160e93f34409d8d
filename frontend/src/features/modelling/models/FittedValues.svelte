<!-- @component Fitted BKT parameters beside each course's own. -->
<script lang="ts">
  import { SlidersHorizontal } from '@lucide/svelte';
  import { models, query } from '../../../api';
  import type { Params } from '../../../api/go/bkt';
  import Empty from '../../../ui/Empty.svelte';
  import Loaded from '../../../ui/Loaded.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import CourseValues from './CourseValues.svelte';

  const { onsimulate }: { onsimulate: (name: string, params: Params) => void } = $props();
  const parameters = query(models.parameters);
</script>

<Loaded query={parameters}>
  {#snippet children({ courses, problem })}
    {#if problem}<Notice tone="warn">{problem}</Notice>{/if}
    {#each courses as course (course.id)}
      <CourseValues {course} {onsimulate} />
    {:else}
      <Empty
        icon={SlidersHorizontal}
        title="Every course uses its own values"
        text="Four chances decide how an estimate moves. Once several learners have worked on the same concept, a fit finds them from their answers, and offers them here if they predict better."
      />
    {/each}
  {/snippet}
</Loaded>
