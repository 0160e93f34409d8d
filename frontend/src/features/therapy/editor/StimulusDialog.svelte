<script lang="ts">
  import { Play } from '@lucide/svelte';
  import { editor } from '../../../api';
  import type { Stimulus } from '../../../api/go/course';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Field from '../../../ui/Field.svelte';
  import { loadSound, playSound } from '../../../ui/sound';
  import { attempt } from '../../../ui/toasts.svelte';
  import type { Draft } from './draft.svelte';
  import { address, dropZone } from './files';
  import Refusals from './Refusals.svelte';

  interface Props {
    draft: Draft;
    stimulus: Stimulus;
    label: string;
    heard: boolean;
    take: (paths: string[]) => void;
    onclose: () => void;
  }

  let { draft, stimulus = $bindable(), label, heard, take, onclose }: Props = $props();
  const change = (parts: Partial<Stimulus>) => (stimulus = { ...stimulus, ...parts });
  const play = async () => playSound(await loadSound(address(stimulus.sound)));
</script>

<Dialog title={label} dismiss="Done" {onclose}>
  <div class="well stack" {@attach dropZone(take)}>
    {#if stimulus.picture}<img src={address(stimulus.picture)} alt={label} draggable="false" />{/if}
    <p class="soft" role="status">
      {draft.adding > 0 ? 'Adding…' : `Drop a ${heard ? 'sound' : 'picture or sound'} here.`}
    </p>
    <div class="row wrap">
      <Button onclick={() => attempt(async () => take(await editor.chooseMedia()))}>Choose a file…</Button>
      {#if stimulus.sound}<Button icon={Play} onclick={() => attempt(play)}>Play</Button>{/if}
      {#if stimulus.picture}
        <Button look="quiet" onclick={() => change({ picture: '' })}>Remove picture</Button>
      {/if}
      {#if stimulus.sound}<Button look="quiet" onclick={() => change({ sound: '' })}>
          Remove sound
        </Button>{/if}
    </div>
  </div>
  <Refusals {draft} />
  <Field
    label={heard ? 'Words to say' : 'Text'}
    hint={heard
      ? 'If there is no sound, you say these, or else the target’s name.'
      : 'Shown alone, or with the picture.'}
  >
    <input dir="auto" autocomplete="off" bind:value={() => stimulus.text, (text) => change({ text })} />
  </Field>
</Dialog>

<style>
  .well {
    align-items: center;
    padding: var(--space-4);
    border: 1px dashed var(--line-strong);
    border-radius: var(--radius-lg);
  }

  .well:global([data-drop='over']) {
    border-color: var(--accent);
    background: var(--accent-wash);
  }

  .row {
    justify-content: center;
  }

  img {
    max-width: 100%;
    height: 12rem;
    border-radius: var(--radius);
    background: white;
    object-fit: contain;
  }
</style>
