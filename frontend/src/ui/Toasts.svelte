<script lang="ts">
  import { CircleAlert, X } from '@lucide/svelte';
  import { hotkeys } from './hotkeys';
  import { attempt, toasts } from './toasts.svelte';

  const toast = $derived(toasts.current);

  function undo() {
    const action = toast?.undo;
    toasts.dismiss();
    if (action) attempt(action);
  }
</script>

<svelte:window onkeydown={hotkeys({ u: toast?.undo && undo })} />

<aside aria-live="polite" aria-label="Messages">
  {#if toast}
    <div class="toast row">
      {#if toast.failed}<CircleAlert size={18} aria-label="Problem" />{/if}
      <span class="grow">{toast.text}</span>
      {#if toast.undo}<button type="button" class="undo" onclick={undo}>Undo</button>{/if}
      <button type="button" aria-label="Dismiss" onclick={toasts.dismiss}>
        <X size={16} aria-hidden="true" />
      </button>
    </div>
  {/if}
</aside>

<style>
  .toast {
    position: fixed;
    bottom: var(--space-5);
    left: 50%;
    z-index: 20;
    max-width: 44rem;
    padding: var(--space-2) var(--space-2) var(--space-2) var(--space-4);
    border-radius: var(--radius);
    background: var(--ink);
    box-shadow: var(--shadow);
    color: var(--page);
    transform: translateX(-50%);
  }

  button {
    display: flex;
    padding: var(--space-2);
    outline-color: var(--page);
  }

  .undo {
    font-weight: 700;
    text-decoration: underline;
  }
</style>
