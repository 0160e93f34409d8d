<script lang="ts">
  import { visits } from '../../../api';
  import type { Pad } from '../../../api/go/visit';
  import { go } from '../../../shell/route.svelte';
  import Choice from '../../../ui/Choice.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import { count } from '../../../ui/text';
  import NoteDialog from '../notes/NoteDialog.svelte';
  import Proposals from '../programs/Proposals.svelte';
  import type { Table } from './table.svelte';

  const { learner, pad, table, onclose }: { learner: string; pad: Pad; table: Table; onclose: () => void } =
    $props();
  let how = $state<'note' | 'finish' | 'pause'>('note');
  let noting = $state(false);
  const halted = $derived(pad.programs.flatMap(({ targets }) => targets).filter((target) => target.halted));
  const leave = () => go({ screen: 'learner', learner, course: pad.programs[0]?.key.course });

  async function submit() {
    if (how !== 'pause') await visits.finish(learner);
    if (how === 'note') noting = true;
    else leave();
  }
</script>

{#if noting}
  <NoteDialog {learner} session={pad.session} onclose={leave} />
{:else}
  <Dialog
    title="End the visit"
    action={how === 'pause' ? 'Pause' : 'Finish'}
    dismiss="Go on with it"
    {submit}
    onclose={() => noting || onclose()}
  >
    <p>{count(pad.trials, 'trial')}, all saved.</p>
    {#if pad.breaks > 0 || halted.length > 0}
      <Notice tone="warn">
        Tell the supervisor.
        {#if pad.breaks > 0}Assent was withdrawn {pad.breaks === 1 ? 'once' : `${pad.breaks} times`}.{/if}
        {#if halted.length > 0}Stopped for today: {halted.map(({ name }) => name).join(', ')}.{/if}
      </Notice>
    {/if}
    <div class="stack tight" role="radiogroup" aria-label="The visit">
      <Choice label="Finish, and write the note" hint="It is drafted from today’s figures.">
        <input type="radio" name="end" value="note" bind:group={how} />
      </Choice>
      <Choice label="Finish without a note">
        <input type="radio" name="end" value="finish" bind:group={how} />
      </Choice>
      <Choice label="Pause it" hint="Resume picks up at this trial.">
        <input type="radio" name="end" value="pause" bind:group={how} />
      </Choice>
    </div>
    <Proposals proposals={table.proposals} onaccept={table.accept} />
  </Dialog>
{/if}
