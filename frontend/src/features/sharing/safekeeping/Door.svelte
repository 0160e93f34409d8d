<!-- @component Takes the whole window, over any dialog, until what it asks has been answered. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Logo from '../../../ui/Logo.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import { Work } from '../../../ui/work.svelte';

  interface Props {
    title: string;
    text: string;
    submit: () => Promise<unknown>;
    children: Snippet;
    actions: Snippet<[busy: boolean]>;
  }

  const { title, text, submit, children, actions }: Props = $props();
  let dialog = $state<HTMLDialogElement>();
  const work = new Work();

  // Refusing the cancel event would hold back only the first Escape.
  const holdEscape = (event: KeyboardEvent) => event.key === 'Escape' && event.preventDefault();
  const open = () => dialog?.isConnected && dialog.showModal();
  $effect(() => void open());

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    await work.run(submit);
  }
</script>

<dialog bind:this={dialog} aria-label={title} onkeydown={holdEscape} onclose={open}>
  <form class="stack" {onsubmit}>
    <Logo size={44} />
    <h1>{title}</h1>
    <p class="soft">{text}</p>
    {@render children()}
    {#if work.problem}<Notice tone="bad">{work.problem}</Notice>{/if}
    <div class="row wrap actions">{@render actions(work.busy)}</div>
  </form>
</dialog>

<style>
  dialog {
    display: flex;
    width: 100%; /* in print, WebKit takes vw from the window and not the paper */
    max-width: none;
    height: 100%;
    max-height: none;
    border: 0;
    background: var(--page);
    color: inherit;
  }

  form {
    width: min(32rem, 100%);
    margin: auto;
  }

  @media print {
    dialog {
      --ink-soft: #000;
      background: #fff;
      color: #000;
    }

    .actions,
    dialog::backdrop {
      display: none;
    }
  }
</style>
