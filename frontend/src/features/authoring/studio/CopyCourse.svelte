<script lang="ts">
  import { studio, type Course } from '../../../api';
  import Dialog from '../../../ui/Dialog.svelte';
  import { place, welcome } from './place.svelte';
  import PlaceField from './PlaceField.svelte';

  const { course, onclose }: { course: Course; onclose: () => void } = $props();
</script>

<Dialog
  title="Copy {course.name} to edit"
  action="Copy"
  eager
  submit={async () => welcome(studio.copy(course.id, place.folder ?? (await studio.usualPlace())))}
  {onclose}
>
  <p>
    Your copy is used in place of the built-in course, and learners keep their history. To go back, remove its
    folder from the library.
  </p>
  <PlaceField />
</Dialog>
