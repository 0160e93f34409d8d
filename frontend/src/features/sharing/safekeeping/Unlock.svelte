<script lang="ts">
  import { onDestroy, tick } from 'svelte';
  import { safekeeping } from '../../../api';
  import { refreshStatus, showRecords } from '../../../shell/status.svelte';
  import Button from '../../../ui/Button.svelte';
  import Field from '../../../ui/Field.svelte';
  import { attempt } from '../../../ui/toasts.svelte';
  import Door from './Door.svelte';

  const { idle }: { idle: boolean } = $props();
  let secret = $state('');
  let byCode = $state(false);
  let input: HTMLInputElement;

  // The screen underneath is hidden, which takes the focus from it.
  const focused = document.activeElement;
  onDestroy(() => void tick().then(() => focused instanceof HTMLElement && focused.focus()));

  function submit() {
    input.select(); // so that a wrong one is typed over
    return safekeeping.unlock(secret).then(refreshStatus);
  }

  function changeWay() {
    byCode = !byCode;
    secret = '';
    input.focus();
  }
</script>

<Door
  title="Foothold is locked"
  text={idle ? 'Everything is as you left it.' : 'Your records are encrypted.'}
  {submit}
>
  <Field
    label={byCode ? 'Recovery code' : 'Passphrase'}
    hint={byCode ? 'The 24 characters that you printed or wrote down.' : ''}
  >
    <input
      type={byCode ? 'text' : 'password'}
      bind:this={input}
      bind:value={secret}
      autocomplete="off"
      spellcheck="false"
    />
  </Field>
  {#snippet actions(busy)}
    <Button look="primary" type="submit" disabled={busy || !secret}>Unlock</Button>
    <Button look="quiet" onclick={changeWay}>
      {byCode ? 'Use the passphrase' : 'I have forgotten it'}
    </Button>
    {#if !idle}<Button look="quiet" onclick={() => attempt(() => showRecords('sample'))}>
        Open the sample
      </Button>{/if}
  {/snippet}
</Door>
