<!-- @component The programs in the library, or the one that is being edited. -->
<script lang="ts" module>
  import { commandKey } from '../../../ui/keyboard';

  export const keys = {
    'In the program editor': [
      ['N', 'New program'],
      [`${commandKey()} S`, 'Save the program'],
    ],
  };
</script>

<script lang="ts">
  import { onMount } from 'svelte';
  import { editor } from '../../../api';
  import { releaseSound } from '../../../ui/sound';
  import { toasts } from '../../../ui/toasts.svelte';
  import { drafts } from './draft.svelte';
  import { routeDrops } from './files';
  import ProgramForm from './ProgramForm.svelte';
  import ProgramList from './ProgramList.svelte';

  const { learner, course, program }: { learner?: string; course?: string; program?: string } = $props();

  onMount(() => {
    if (drafts.current?.changed)
      toasts.show({ text: 'This program is as you left it, and still not saved.' });
    else if (course && program) drafts.open(() => editor.open({ course, program }));

    const stopDrops = routeDrops((paths) => {
      if (drafts.current) drafts.current.makeTargets(paths);
      else toasts.show({ text: 'Start or open a program first, then drop the files on it.' });
    });
    return () => {
      stopDrops();
      releaseSound();
      if (drafts.current?.changed || drafts.current?.adding)
        toasts.show({ text: 'Your program is not saved yet. It is waiting in the program editor.' });
      else drafts.close();
    };
  });
</script>

{#if drafts.current}
  {#key drafts.current}<ProgramForm draft={drafts.current} />{/key}
{:else}
  <ProgramList {learner} />
{/if}
