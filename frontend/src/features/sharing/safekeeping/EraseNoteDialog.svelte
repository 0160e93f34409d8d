<script lang="ts">
  import { safekeeping } from '../../../api';
  import TaskDialog from '../../../ui/TaskDialog.svelte';
  import { settle } from './outcome.svelte';

  const { learner, note, onclose }: { learner: string; note: string; onclose: () => void } = $props();
  const submit = async () => settle('The note is erased.', await safekeeping.eraseNote(learner, note));
</script>

<TaskDialog title="Erase this note for good?" action="Erase" doing="Erasing" guarded {submit} {onclose}>
  <p>
    Its text, with every draft and amendment, goes from the records and their backups. It cannot be undone.
  </p>
</TaskDialog>
