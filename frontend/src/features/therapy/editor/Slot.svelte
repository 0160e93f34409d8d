<!-- @component A stimulus in small. Files can be dropped on it, and a click opens its parts. -->
<script lang="ts">
  import { Plus, Volume2 } from '@lucide/svelte';
  import type { Stimulus } from '../../../api/go/course';
  import type { Draft } from './draft.svelte';
  import { address, dropZone } from './files';
  import StimulusDialog from './StimulusDialog.svelte';
  import { isBlank, withFile } from './targets';

  interface Props {
    draft: Draft;
    stimulus: Stimulus;
    caption: string;
    label: string;
    /** It is never shown, so it has no picture. */
    heard?: boolean;
    /** For one that is optional. */
    small?: boolean;
  }

  let { draft, stimulus = $bindable(), caption, label, heard = false, small = false }: Props = $props();
  let open = $state(false);

  const take = (paths: string[]) =>
    void draft.take(paths, (file) => (stimulus = withFile(stimulus, file.stimulus)));
  const contents = $derived(
    [stimulus.picture && 'a picture', stimulus.text, stimulus.sound && 'a sound'].filter(Boolean).join(', '),
  );
</script>

<button
  type="button"
  class={{ empty: isBlank(stimulus), compact: small }}
  aria-label="{label}: {contents || 'empty'}"
  title={label}
  onclick={() => {
    open = true;
    draft.refusals = [];
  }}
  {@attach dropZone(take)}
>
  {#if stimulus.picture}<img src={address(stimulus.picture)} alt="" draggable="false" />{/if}
  {#if stimulus.sound}
    <span class={{ corner: stimulus.picture }}><Volume2 size={16} aria-hidden="true" /></span>
  {/if}
  {#if stimulus.text}<span class="text clip" dir="auto">{stimulus.text}</span>{/if}
  {#if isBlank(stimulus)}<Plus size={16} aria-hidden="true" />{caption}{/if}
</button>

{#if open}
  <StimulusDialog {draft} {label} {heard} {take} bind:stimulus onclose={() => (open = false)} />
{/if}

<style>
  button {
    position: relative;
    display: flex;
    flex: none;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    width: var(--touch);
    height: var(--touch);
    padding: 3px;
    overflow: hidden;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    font-size: var(--text-xs);
  }

  button:has(img) {
    background: white;
    color: black;
  }

  .compact {
    height: 2.75rem;
  }

  .empty {
    border-style: dashed;
    color: var(--ink-soft);
  }

  button:hover,
  button:global([data-drop='over']) {
    border-color: var(--accent);
    box-shadow: 0 0 0 2px var(--accent-fill);
  }

  img {
    flex: 1;
    width: 100%;
    min-height: 0;
    object-fit: contain;
  }

  .text {
    flex: none;
    max-width: 100%;
    font-size: var(--text-sm);
    font-weight: 700;
  }

  .corner {
    position: absolute;
    top: 0;
    right: 0;
    display: flex;
    padding: 2px;
    border-radius: var(--radius);
    background: white;
  }
</style>
