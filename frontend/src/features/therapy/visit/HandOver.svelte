<!-- @component What the adult must read before a round, since the child's screen never shows it. -->
<script lang="ts">
  import Dialog from '../../../ui/Dialog.svelte';
  import { holdKey } from '../../../ui/keyboard';
  import TeachingNotes from './TeachingNotes.svelte';

  interface Props {
    program: { name: string; notes: string };
    submit: () => Promise<unknown>;
    onclose: () => void;
  }

  const { program, submit, onclose }: Props = $props();
</script>

<Dialog title="Before {program.name}" action="Hand it over" dismiss="Not now" eager {submit} {onclose}>
  <TeachingNotes text={program.notes} />
  <p class="soft small">
    To take the screen back, touch the lock or press Esc. If the child withdraws, press {holdKey()} and B.
  </p>
</Dialog>
