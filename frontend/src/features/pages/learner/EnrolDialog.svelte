<script lang="ts">
  import { people } from '../../../api';
  import Dialog from '../../../ui/Dialog.svelte';
  import CoursePicker from '../../records/people/CoursePicker.svelte';

  interface Props {
    learner: string;
    enrolled: string[];
    onenrolled: (first: string | undefined) => void;
    onclose: () => void;
  }

  const { learner, enrolled, onenrolled, onclose }: Props = $props();
  let chosen = $state<string[]>([]);

  async function submit() {
    const [first] = chosen;
    await people.enrol(learner, chosen);
    onenrolled(first);
  }
</script>

<Dialog title="Enrol in a course" action="Enrol" ready={chosen.length > 0} {submit} {onclose}>
  <CoursePicker bind:chosen except={enrolled} />
</Dialog>
