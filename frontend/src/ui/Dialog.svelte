<!-- @component A modal form. It is open for as long as it is mounted, and closes once `submit` succeeds. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Button from './Button.svelte';
  import Notice from './Notice.svelte';
  import { Typing } from './typing';
  import { Work } from './work.svelte';

  interface Props {
    title: string;
    onclose: () => void;
    children: Snippet;
    action?: string;
    submit?: () => Promise<unknown>;
    ready?: boolean;
    dismiss?: string;
    wide?: boolean;
    /** Starts on the way out, so that a learner leaning on Enter stays where they are. */
    guarded?: boolean;
    /** Starts on the action, since what is already filled in is usually right. */
    eager?: boolean;
    /** What is typed outlives it, so Esc need not ask. */
    keeps?: boolean;
  }

  const {
    title,
    onclose,
    children,
    action,
    submit,
    ready = true,
    dismiss = 'Cancel',
    wide = false,
    guarded = false,
    eager = false,
    keeps = false,
  }: Props = $props();
  const id = $props.id();
  let dialog: HTMLDialogElement;
  const work = new Work();
  let warned = $state(false);
  const typing = new Typing();

  $effect(() => {
    dialog.showModal();
    if (guarded) dialog.querySelector<HTMLElement>('footer button')?.focus();
    if (eager) dialog.querySelector<HTMLElement>('footer [type=submit]')?.focus();
  });

  function oncancel(event: Event) {
    if (event.target !== dialog || !action || keeps || warned || !typing.holdsWork) return;
    event.preventDefault();
    warned = true;
  }

  // A key that is held down is one press.
  function onkeydown(event: KeyboardEvent) {
    if (event.key === 'Escape' && event.repeat) event.preventDefault();
  }

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    if (!ready) return;
    const open = dialog;
    await work.run(async () => {
      await submit?.();
      open.close();
    });
  }
</script>

<dialog bind:this={dialog} {onclose} {oncancel} {onkeydown} aria-labelledby={id} class={{ wide }}>
  <form autocomplete="off" {onsubmit} onbeforeinput={typing.onbeforeinput} oninput={() => (warned = false)}>
    <h2 {id}>{title}</h2>
    <div class="body stack">{@render children()}</div>
    {#if work.problem}<Notice tone="bad">{work.problem}</Notice>{/if}
    {#if warned}<Notice tone="warn">
        What you typed is not saved. Press Esc again to throw it away.
      </Notice>{/if}
    <footer class="row">
      <Button look={action ? 'quiet' : 'plain'} onclick={() => dialog.close()}>{dismiss}</Button>
      {#if action}<Button look="primary" type="submit" disabled={!ready}>{action}</Button>{/if}
    </footer>
  </form>
</dialog>

<style>
  dialog {
    width: 30rem;
    max-width: calc(100vw - 3rem);
    max-height: none;
    margin: auto;
    padding: 0;
    border: 0;
    border-radius: var(--radius-lg);
    background: var(--surface);
    box-shadow: var(--shadow);
    color: inherit;
    font: var(--text-md) / 1.45 var(--font);
    text-align: start;
    white-space: normal;
  }

  .wide {
    width: 50rem;
  }

  dialog::backdrop {
    background: var(--scrim, rgb(0 0 0 / 50%));
  }

  form {
    display: flex;
    flex-direction: column;
    gap: var(--space-4);
    max-height: calc(100vh - 3rem);
    padding: var(--space-5);
  }

  h2 {
    font-size: var(--text-xl);
  }

  .body {
    gap: var(--space-4);
    margin: calc(-1 * var(--space-1));
    padding: var(--space-1);
    overflow-y: auto;
  }

  footer {
    justify-content: flex-end;
  }
</style>
