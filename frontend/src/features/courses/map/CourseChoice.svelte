<!-- @component Names the course on show, and offers the others if there are any. -->
<script lang="ts">
  import type { CourseMap } from '../../../api';

  const { maps, map, onchoose }: { maps: CourseMap[]; map: CourseMap; onchoose: (course: string) => void } =
    $props();
</script>

{#if maps.length > 1}
  <select aria-label="Course" bind:value={() => map.course, onchoose}>
    {#each maps as each (each.course)}<option value={each.course}>{each.name}</option>{/each}
  </select>
{:else}
  <h2 class="clip">{map.name}</h2>
{/if}
