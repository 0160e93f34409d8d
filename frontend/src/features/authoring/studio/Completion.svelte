<!-- @component Gives a text editor the format's schema. -->
<script lang="ts">
  import { studio } from '../../../api';
  import Dialog from '../../../ui/Dialog.svelte';
  import { toasts } from '../../../ui/toasts.svelte';
  import Snippet from './Snippet.svelte';

  const { file, onclose }: { file: string; onclose: () => void } = $props();

  async function submit() {
    await studio.saveSchema(file);
    toasts.show({ text: 'Saved course.schema.json beside the course.' });
  }
</script>

<Dialog title="Completion in your editor" action="Save the schema" wide {submit} {onclose}>
  <p>
    An editor that knows YAML, such as VS Code with its YAML extension, can offer each key as you type. Save
    the schema beside the course, and make this the first line of the course file:
  </p>
  <p><Snippet text="# yaml-language-server: $schema=course.schema.json" /></p>
</Dialog>
