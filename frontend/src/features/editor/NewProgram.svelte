<script lang="ts">
  import { editor, type Form } from '../../api/editor';
  import Choice from '../../ui/Choice.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { kinds, type Kind } from './kinds';

  const { onstart, onclose }: { onstart: (form: () => Promise<Form>) => void; onclose: () => void } =
    $props();
  let chosen = $state.raw(kinds[0]);

  async function begin({ procedure, task, skill }: Kind) {
    const form = await editor.start(procedure, task ?? '');
    if (skill) form.settings = await editor.suit(form.settings, skill);
    return form;
  }

  function submit() {
    const kind = chosen;
    if (kind) onstart(() => begin(kind));
    return Promise.resolve();
  }
</script>

<Dialog title="What kind of program?" action="Start" wide {submit} {onclose}>
  <div role="radiogroup" aria-label="Kind of program">
    {#each kinds as kind (kind.label)}
      <Choice label={kind.label} hint={kind.hint}>
        <input type="radio" name="kind" value={kind} bind:group={chosen} />
        <kind.icon size={22} aria-hidden="true" />
      </Choice>
    {/each}
  </div>
</Dialog>

<style>
  div {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
  }
</style>
