<script lang="ts">
  import { courses, query } from '../../../api';
  import Choice from '../../../ui/Choice.svelte';
  import { count } from '../../../ui/text';

  let { chosen = $bindable(), except = [] }: { chosen: string[]; except?: string[] } = $props();
  const library = query(courses.library);
  const offered = $derived(
    library.value?.courses.filter((course) => !course.templates && !except.includes(course.id)),
  );
</script>

<fieldset>
  <legend><strong>Courses</strong></legend>
  <div class="stack tight">
    {#each offered ?? [] as course (course.id)}
      <Choice
        label={course.name}
        hint={[course.academy, count(course.concepts, 'concept')].filter(Boolean).join(' · ')}
      >
        <input type="checkbox" value={course.id} bind:group={chosen} />
      </Choice>
    {:else}
      {#if offered}<p class="soft">
          There are no other courses. Add a folder of them on the Courses screen.
        </p>{/if}
    {/each}
  </div>
</fieldset>
