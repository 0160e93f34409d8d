<script lang="ts">
  import { people, shell } from '../../api';
  import { go } from '../../shell/route.svelte';
  import { refreshStatus } from '../../shell/status.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Field from '../../ui/Field.svelte';
  import CoursePicker from '../learner/CoursePicker.svelte';

  const { askInstructor, onclose }: { askInstructor: boolean; onclose: () => void } = $props();
  let name = $state('');
  let instructor = $state('');
  let chosen = $state<string[]>([]);

  async function submit() {
    if (askInstructor) {
      await shell.setInstructor(instructor);
      await refreshStatus();
    }
    go({ screen: 'learner', learner: await people.add(name, chosen) });
  }
</script>

<Dialog title="Add a learner" action="Add learner" {submit} {onclose}>
  <Field label="Learner’s name"><input bind:value={name} dir="auto" autocomplete="off" /></Field>
  {#if askInstructor}
    <Field label="Your name" hint="It goes on everything that you record. You are asked only once.">
      <input bind:value={instructor} dir="auto" autocomplete="off" />
    </Field>
  {/if}
  <CoursePicker bind:chosen />
</Dialog>
