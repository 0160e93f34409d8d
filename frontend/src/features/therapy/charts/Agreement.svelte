<!-- @component The frame in which a second observer's record is typed in and compared. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { failureOf } from '../../../api';
  import type { Figure } from '../../../api/go/observers';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Field from '../../../ui/Field.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import { allValid } from '../../../ui/validity';
  import type { SecondDraft } from './second.svelte';

  interface Props {
    /** The observer whose record is stored, if one is. */
    stored: string | undefined;
    draft: SecondDraft;
    figures: Figure[];
    save: (observer: string) => Promise<unknown>;
    onclose: () => void;
    children: Snippet;
  }

  const { stored = '', draft, figures, save, onclose, children }: Props = $props();
  const observer = $derived(draft.observer ?? stored);
  let fields: HTMLElement;
  let problem = $state('');

  function compare() {
    problem = '';
    if (!allValid(fields)) return;
    draft.save(() => save(observer)).catch((cause: unknown) => (problem = failureOf(cause).message));
  }

  function close() {
    if (!draft.unsaved) draft.clear();
    onclose();
  }

  // The dialog's own submit would close it before the figures are seen.
  function onkeydown(event: KeyboardEvent) {
    if (event.key !== 'Enter' || event.target instanceof HTMLButtonElement) return;
    event.preventDefault();
    compare();
  }
</script>

<Dialog
  title="Agreement with a second observer"
  dismiss={draft.unsaved ? 'Finish later' : 'Close'}
  wide
  onclose={close}
>
  <div class="stack" role="presentation" bind:this={fields} {onkeydown}>
    <Field label="Second observer">
      <input bind:value={() => observer, (name) => (draft.observer = name)} dir="auto" autocomplete="off" />
    </Field>
    {@render children()}
    <div class="row">
      <Button look="primary" onclick={compare}>Save and compare</Button>
      {#if draft.unsaved}<span class="soft small">Not saved</span><Button
          look="quiet"
          onclick={() => draft.clear()}
        >
          Throw it away
        </Button>{/if}
    </div>
  </div>
  {#if problem}<Notice tone="bad">{problem}</Notice>{/if}
  <div aria-live="polite">
    {#if figures.length > 0}
      <dl class="inset" {@attach (node) => node.scrollIntoView({ block: 'nearest' })}>
        {#each figures as { name, percent, meaning } (name)}
          <div>
            <dt>{name}</dt>
            <dd><strong>{percent || 'None to compare'}</strong></dd>
            <dd class="soft small">{meaning}</dd>
          </div>
        {/each}
      </dl>
    {/if}
  </div>
</Dialog>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(13rem, 1fr));
    gap: var(--space-3);
    padding: var(--space-3) var(--space-4);
  }

  strong {
    font-size: var(--text-lg);
  }
</style>
