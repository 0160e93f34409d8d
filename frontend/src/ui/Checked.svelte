<!-- @component Controls, with a line under them when one holds what cannot be stored. -->
<script lang="ts">
  import { tick, type Snippet } from 'svelte';
  import { on } from 'svelte/events';
  import { failureOf } from '../api';
  import Problem from './Problem.svelte';
  import { faultIn } from './validity';

  interface Props {
    /** For controls with no Save button: stores them at each change. */
    store?: () => Promise<unknown>;
    children: Snippet;
  }

  const { store, children }: Props = $props();
  const id = $props.id();
  let box: HTMLElement;
  let fault = $state.raw<{ field: Element; text: string }>();

  // In place of the web view's own bubble, which is in the system's language and fades.
  function oninvalidcapture(event: Event) {
    event.preventDefault();
    fault = faultIn(box);
    faultIn(box.closest('form') ?? box)?.field.focus();
  }

  async function onchange({ target }: Event) {
    if (!store) return;
    fault = faultIn(box);
    if (fault) return;
    try {
      await store();
    } catch (cause) {
      fault = { field: target as Element, text: failureOf(cause).message };
    }
  }

  $effect(() => {
    if (!fault) return;
    const { field } = fault;
    field.setAttribute('aria-invalid', 'true');
    field.setAttribute('aria-describedby', id);
    return () => {
      field.removeAttribute('aria-invalid');
      field.removeAttribute('aria-describedby');
    };
  });

  // A button elsewhere can mend a field too. What is not yet stored stays a fault until it is.
  $effect(() => {
    if (!fault || store) return;
    const recheck = () => void tick().then(() => (fault &&= faultIn(box)));
    const stops = [on(box, 'input', recheck), on(window, 'click', recheck)];
    return () => {
      for (const stop of stops) stop();
    };
  });
</script>

<div class="stack tight" bind:this={box} {oninvalidcapture} {onchange}>
  {@render children()}
  {#if fault}<Problem {id} text={store ? `Not saved. ${fault.text}` : fault.text} />{/if}
</div>

<style>
  div :global([aria-invalid]) {
    border-color: var(--bad);
  }
</style>
