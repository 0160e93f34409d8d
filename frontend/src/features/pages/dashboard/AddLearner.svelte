<script lang="ts">
  import { people } from '../../../api';
  import { go } from '../../../shell/route.svelte';
  import { setInstructor } from '../../../shell/status.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Field from '../../../ui/Field.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import CoursePicker from '../../records/people/CoursePicker.svelte';
  import InstructorField from '../../records/people/InstructorField.svelte';

  const { askInstructor, sample, onclose }: { askInstructor: boolean; sample: boolean; onclose: () => void } =
    $props();
  let name = $state('');
  let instructor = $state('');
  let chosen = $state<string[]>([]);

  async function submit() {
    if (askInstructor) await setInstructor(instructor);
    go({ screen: 'learner', learner: await people.add(name, chosen) });
  }
</script>

<Dialog title="Add a learner" action="Add learner" {submit} {onclose}>
  {#if sample}<Notice tone="warn">
      This adds them to the sample. For a real learner, leave the sample first.
    </Notice>{/if}
  <Field label="Learner’s name"><input bind:value={name} dir="auto" autocomplete="off" /></Field>
  {#if askInstructor}
    <InstructorField bind:value={instructor} />
  {/if}
  <CoursePicker bind:chosen />
</Dialog>
