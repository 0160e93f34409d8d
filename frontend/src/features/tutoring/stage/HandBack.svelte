<!-- @component The only way from a learner's screen to the records: it pauses the work, or ends it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Choice from '../../../ui/Choice.svelte';
  import Dialog from '../../../ui/Dialog.svelte';

  interface Props {
    /** What has been saved so far. */
    saved: string;
    end: { label: string; hint?: string; usual?: boolean };
    leave: (ending: boolean) => unknown;
    onclose: () => void;
    children?: Snippet;
  }

  const { saved, end, leave, onclose, children }: Props = $props();
  let chosen = $state<boolean>();
  const ending = $derived(chosen ?? !!end.usual);
</script>

<Dialog
  title="Hand back to your instructor"
  action="Open the records"
  dismiss="Keep going"
  guarded
  submit={() => Promise.resolve(leave(ending))}
  {onclose}
>
  <p>{saved}</p>
  <div class="stack tight" role="radiogroup" aria-label="The work">
    <Choice label="Pause it" hint="Resume picks up at this question.">
      <input type="radio" name="leave" checked={!ending} onchange={() => (chosen = false)} />
    </Choice>
    <Choice label={end.label} hint={end.hint}>
      <input type="radio" name="leave" checked={ending} onchange={() => (chosen = true)} />
    </Choice>
  </div>
  {@render children?.()}
</Dialog>
