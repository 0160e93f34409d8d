<!-- @component Asks for the instructor's name where learners have arrived without one being given, as by a merge. -->
<script lang="ts">
  import { setInstructor } from '../../../shell/status.svelte';
  import Button from '../../../ui/Button.svelte';
  import InstructorField from '../../records/people/InstructorField.svelte';
  import Door from '../../sharing/safekeeping/Door.svelte';

  let name = $state('');
</script>

<Door
  title="Who is teaching on this computer?"
  text="The trials that are already here keep the names that they came with."
  submit={() => setInstructor(name)}
>
  <InstructorField bind:value={name} />
  {#snippet actions()}<Button look="primary" type="submit" disabled={!name}>Go on</Button>{/snippet}
</Door>
