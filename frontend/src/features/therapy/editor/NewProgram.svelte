<script lang="ts">
  import { editor } from '../../../api';
  import Choice from '../../../ui/Choice.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import { drafts } from './draft.svelte';
  import { kinds, type Kind } from './kinds';
  import OwnerField from './OwnerField.svelte';

  const { learner, onclose }: { learner?: string; onclose: () => void } = $props();
  let owner = $state('');
  let chosen = $state.raw(kinds[0]);

  async function begin({ procedure, task, skill }: Kind, whose?: string) {
    const form = await editor.start(procedure, task ?? '');
    if (skill) form.settings = await editor.suit(form.settings, skill);
    return { ...form, learner: whose };
  }

  function submit() {
    const kind = chosen;
    const whose = learner ?? (owner || undefined);
    if (kind) drafts.open(() => begin(kind, whose));
    return Promise.resolve();
  }
</script>

<Dialog title="What kind of program?" action="Start" wide {submit} {onclose}>
  <div class="halves" role="radiogroup" aria-label="Kind of program">
    {#each kinds as kind (kind.label)}
      <Choice label={kind.label} hint={kind.hint}>
        <input type="radio" name="kind" value={kind} bind:group={chosen} />
        <kind.icon size={22} aria-hidden="true" />
      </Choice>
    {/each}
  </div>
  {#if !learner}<OwnerField bind:value={owner} orTemplate />{/if}
</Dialog>
